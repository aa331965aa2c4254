import type { ComponentChildren } from "preact";
import type { GameId, Side } from "../lib/types";
import { PieceIcon } from "./PieceIcon";

export interface Contestant {
  side: Side;
  name: ComponentChildren;
  wins: number;
}

interface Props {
  game: GameId;
  label: string;
  left: Contestant;
  right: Contestant;
  /** A small line under the score. */
  children?: ComponentChildren;
}

/** The score between two players, for the row under a board. */
export function Versus({ game, label, left, right, children }: Props) {
  return (
    <section class="versus" aria-label={label}>
      <span class="contestant">
        <span class="name">{left.name}</span>
        <PieceIcon game={game} side={left.side} />
      </span>
      <span class="tally">
        {left.wins} : {right.wins}
      </span>
      <span class="contestant">
        <PieceIcon game={game} side={right.side} />
        <span class="name">{right.name}</span>
      </span>
      <div class="footnote">{children}</div>
    </section>
  );
}
