import { Piece } from "../board/Artwork";
import { colourOf } from "../board/games";
import type { GameId, Side } from "../lib/types";

/** A piece the size of the text around it. */
export function PieceIcon({ game, side }: { game: GameId; side: Side }) {
  return (
    <svg class="piece-icon" viewBox="-43 -43 86 86" aria-hidden="true">
      <Piece colour={colourOf(game, side)} />
    </svg>
  );
}
