import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { commentary } from "../board/commentary";
import { EMPTY_DRAFT } from "../board/draft";
import { gameOf } from "../board/games";
import { useMoveTaker } from "../board/useMoveTaker";
import { problemText } from "../board/words";
import { posAt, START, usePosition } from "../lib/positions";
import { playLink, type Route, reviewLink } from "../lib/router";
import { isSide, winnerOf } from "../lib/sides";
import type { Position } from "../lib/types";
import { TWO_PLAYERS } from "../play/sessions";
import { useComputer } from "../play/useComputer";
import { undoPoint } from "../play/useSession";
import { headline } from "../play/words";
import { t as shell } from "../texts";
import { Button } from "../ui/Button";
import { Status } from "../ui/GameLayout";
import { EmbedLayout, Refusal } from "./EmbedLayout";
import { t } from "./texts";

/** A game from the link's position. The reader has the side to move there, unless the link says otherwise. */
export function EmbeddedPlay({ route: { game, params } }: { route: Route }) {
  const start = usePosition(game, params.pos || START);
  const [played, setPlayed] = useState<string>();
  const { position, ready, current } = usePosition(game, played ?? (params.pos || START));
  const linkedSide = Number(params.side);
  const seat = {
    level: params.level ?? gameOf(game).firstLevel,
    side: isSide(linkedSide) ? linkedSide : start.position.turn,
  };

  const over = position.result !== "ongoing";
  const computersTurn = !over && seat.level !== TWO_PLAYERS && position.turn !== seat.side;
  const advance = (next: Position) => setPlayed(next.pos);
  const turn = { id: "embed", level: seat.level, position, following: false };
  const computer = useComputer(ready && computersTurn ? turn : undefined, advance);
  const taker = useMoveTaker(position, ready && !computersTurn ? advance : undefined);
  if (start.problem) return <Refusal game={game}>{problemText(start.problem)}</Refusal>;

  const drafting = taker.draft !== EMPTY_DRAFT;
  const backTo = current ? undoPoint(seat, position) : -1;
  const status = computer.problem
    ? { headline: shell("status.stuck"), detail: problemText(computer.problem), notable: true }
    : { headline: headline(seat, position), waiting: computersTurn, ...commentary(position, taker) };
  return (
    <EmbedLayout
      status={<Status game={game} side={over ? winnerOf(position.result) : position.turn} {...status} />}
      board={<Board position={position} taker={taker} />}
      full={(over ? reviewLink : playLink)(game, { ...seat, pos: played ?? (params.pos || START) })}
    >
      <Button
        icon="reset"
        look={over && played ? "primary" : ""}
        unavailable={!played && !drafting}
        onClick={() => {
          taker.cancel();
          setPlayed(undefined);
        }}
      >
        {t("restart")}
      </Button>
      {computer.problem ? (
        <Button icon="redo" look="primary" onClick={computer.retry}>
          {shell("retry")}
        </Button>
      ) : (
        <Button
          icon="undo"
          unavailable={!drafting && backTo < start.position.moves.length}
          onClick={drafting ? taker.cancel : () => setPlayed(posAt(position, backTo))}
        >
          {shell("play.undo")}
        </Button>
      )}
    </EmbedLayout>
  );
}
