import type { ComponentChildren } from "preact";
import { colourOf } from "../../board/games";
import type { GameId, Side } from "../../lib/types";
import { t as shell } from "../../texts";
import { sideAt } from "../notation";
import { t } from "../texts";
import "./explain.css";

/** Nobody follows more moves than this in their head. */
const MOST_WRITTEN = 3;

export const chipClass = (game: GameId, side: Side) => `chip tone-${colourOf(game, side)}`;

export const moveName = (move: string) => (move === "pass" ? shell("board.pass") : move);

/** Moves within a sentence, in their sides' colours. `side` makes the first. Of a long line only that one is written. */
export function Chips({ game, side, moves }: { game: GameId; side: Side; moves: string[] }) {
  if (moves.length > MOST_WRITTEN) {
    const move = <Chips game={game} side={side} moves={moves.slice(0, 1)} />;
    return <>{fill(t("lead.more", { n: moves.length - 1 }), { move })}</>;
  }
  return (
    <>
      {moves.map((move, index) => (
        <>
          {index > 0 && " "}
          <span class={chipClass(game, sideAt(side, index))}>{moveName(move)}</span>
        </>
      ))}
    </>
  );
}

/** Fills the placeholders that are left in a translated text with elements. */
export const fill = (text: string, parts: Record<string, ComponentChildren>): ComponentChildren[] =>
  text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 === 1 ? parts[piece] : piece));
