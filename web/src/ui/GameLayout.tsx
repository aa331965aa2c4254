import type { ComponentChildren } from "preact";
import type { GameId, Side } from "../lib/types";
import { PieceIcon } from "./PieceIcon";

interface StatusProps {
  game: GameId;
  /** Whose piece stands beside the headline. */
  side?: Side;
  headline: string;
  /** Up to two lines on a small phone. */
  detail?: string;
  /** Someone else is thinking. */
  waiting?: boolean;
  /** The detail is news, not the usual instruction. */
  notable?: boolean;
}

/** The line above a board. Its height is fixed, so that the board never jumps. */
export function Status({ game, side, headline, detail, waiting, notable }: StatusProps) {
  return (
    <div class={waiting ? "status waiting" : "status"} role="status">
      <p class="headline">
        {side && <PieceIcon game={game} side={side} />}
        <span>{headline}</span>
      </p>
      <p class={notable ? "detail notable" : "detail"}>{detail}</p>
    </div>
  );
}

interface LayoutProps {
  status: ComponentChildren;
  board: ComponentChildren;
  /** One row under the board. */
  under?: ComponentChildren;
  /** The panel: beside the board on a wide screen, and below it on a narrow one. */
  children: ComponentChildren;
}

/** A screen with a board, which is as large as it can be while it and the status line need no scrolling. */
export function GameLayout({ status, board, under, children }: LayoutProps) {
  return (
    <div class="game">
      <div class="stage">
        {status}
        {board}
        <div class="under">{under}</div>
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}

/** A screen that has only something to say, and perhaps a way on. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="message card" role="alert">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
