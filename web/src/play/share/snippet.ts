import { href, type LinkParams } from "../../lib/router";
import type { GameId, Side } from "../../lib/types";

/** What a screen has to share. */
export interface Shared {
  game: GameId;
  /** What is on the board. */
  pos: string;
  /** The game that it is part of, and the place in that. */
  replay?: { pos: string; move: number };
  /** The opponent, and the side against it. */
  seat?: { level: string; side: Side };
  /** The id of the puzzle that is open. */
  puzzle?: string;
}

/** The whole address of a board alone. `base` is where others reach the page, if not where we did. */
export const embedAddress = (params: LinkParams, base = location.origin + location.pathname) =>
  base + href("embed", params);

/** The HTML of a frame. The browser writes it, so whatever is in the address or the title stays text. */
export function snippetOf(src: string, title: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src, title, width: "420", height: "520", loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.cssText = "border: 0; max-width: 100%";
  return frame.outerHTML;
}
