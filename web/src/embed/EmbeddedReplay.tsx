import { Board } from "../board/Board";
import { gameOf } from "../board/games";
import { endingText, moveText, noteText, problemText, stateText } from "../board/words";
import { analyseLink } from "../coach/links";
import { Stepper } from "../coach/Stepper";
import { useCursor } from "../coach/useCursor";
import { useVariation } from "../coach/useVariation";
import type { Route } from "../lib/router";
import { winnerOf } from "../lib/sides";
import { Status } from "../ui/GameLayout";
import { EmbedLayout, Refusal } from "./EmbedLayout";

/** A game to step through. */
export function EmbeddedReplay({ route }: { route: Route }) {
  const { game } = route;
  const cursor = useCursor(route);
  const viewer = useVariation(game, cursor.here);
  if (cursor.whole.problem) return <Refusal game={game}>{problemText(cursor.whole.problem)}</Refusal>;

  const { position } = viewer;
  const { result, turn, last, notes } = position;
  const news = notes[0] && noteText(game, notes[0]);
  return (
    <EmbedLayout
      status={
        <Status
          game={game}
          side={result === "ongoing" ? turn : winnerOf(result)}
          headline={stateText(position)}
          detail={endingText(position) || news || (last && moveText(game, last))}
          notable={result === "ongoing" && !!news}
        />
      }
      board={<Board position={position} coordinates={gameOf(game).lettered} />}
      full={analyseLink(game, cursor.pos, cursor.whole.ready ? cursor.count : undefined)}
    >
      <Stepper viewer={viewer} steps={cursor} />
    </EmbedLayout>
  );
}
