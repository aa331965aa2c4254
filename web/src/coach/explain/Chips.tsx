import type { ComponentChildren } from "preact";
import { colourOf } from "../../board/games";
import type { GameId, Side } from "../../lib/types";
import { t as shell } from "../../texts";
import { sideAt } from "../notation";
import "./explain.css";

export const chipClass = (game: GameId, side: Side) => `chip tone-${colourOf(game, side)}`;

export const moveName = (move: string) => (move === "pass" ? shell("board.pass") : move);

/** Moves within a sentence, in their sides' colours. `side` makes the first. */
export function Chips({ game, side, moves }: { game: GameId; side: Side; moves: string[] }) {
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
