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
  /** At its usual size, the headline would wrap on a phone and push the toolbar out of sight. */
  long?: boolean;
}

/** The line above a board. It keeps room for two lines of detail, so that the board stays put. */
export function Status({ game, side, headline, detail, waiting, notable, long }: StatusProps) {
  return (
    <div class={waiting ? "status waiting" : "status"} role="status">
      <p class={long ? "headline long" : "headline"}>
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
  /** The panel holds an `.explanation`, which on a phone takes that row's place, to be in sight with the board. */
  explaining?: boolean;
  /** The panel needs more of a laptop's height than most. */
  tall?: boolean;
  /** The panel: beside the board on a wide screen, and below it on a narrow one. */
  children: ComponentChildren;
}

/** A screen with a board, which is as large as it can be while it and the status line need no scrolling. */
export function GameLayout({ status, board, under, explaining, tall, children }: LayoutProps) {
  return (
    <div class={explaining ? "game explaining" : "game"}>
      <div class="stage">
        {status}
        {board}
        <div class="under">{under}</div>
      </div>
      <div class={tall ? "panel tall" : "panel"}>{children}</div>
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
