import { Board } from "../board/Board";
import type { Mark } from "../board/Marks";
import { usePosition } from "../lib/positions";
import type { GameId, Position } from "../lib/types";

interface Props {
  game: GameId;
  pos: string;
  marks?(position: Position): Mark[];
}

/** A small picture of a position. */
export function Diagram({ game, pos, marks }: Props) {
  const { position, ready } = usePosition(game, pos);
  return (
    <div class="diagram">
      <Board key={ready} position={position} marks={ready ? marks?.(position) : []} coordinates={false} />
    </div>
  );
}
