import { isGameId } from "./games";
import { changeSettings, settings } from "./settings";
import { createStore } from "./store";
import type { GameId } from "./types";

/** The version of the link format, which is `#/SECTION?v=1&game=…`. A link without one is version 1. */
const LINK_VERSION = "1";

export type LinkParams = Record<string, string | number | undefined>;

export interface Route {
  section: string;
  /** The link's game, or else the one that was open last. */
  game: GameId;
  params: Record<string, string | undefined>;
  /** What was kept with this history entry. It survives a reload, and is never part of a link. */
  state: unknown;
  /** Why the link can't be followed, if it can't. */
  fault?: "version" | "game";
}

function readRoute(): Route {
  const [, section = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const params = Object.fromEntries(new URLSearchParams(query));
  const game = isGameId(params.game) ? params.game : settings.get().game;
  if (game !== settings.get().game) changeSettings({ game });
  const current: Route = { section: section || "play", game, params, state: history.state };
  if (params.game !== undefined && params.game !== game) current.fault = "game";
  if ((params.v ?? LINK_VERSION) !== LINK_VERSION) current.fault = "version";
  return current;
}

/** The route, as a new object for each navigation. */
export const route = createStore(readRoute());
addEventListener("popstate", () => route.set(readRoute()));

/** Returns a link for an `<a href>`. Parameters that are undefined are left out. */
export function href(section: string, params: LinkParams = {}): string {
  const query = new URLSearchParams({ v: LINK_VERSION });
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, String(value));
  }
  return `#/${section}?${query}`;
}

/** Follows a link, as a step that Back undoes, unless `replace` is set. */
export function navigate(link: string, { state = null as unknown, replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", link);
  route.set(readRoute());
}

/** Keeps the address in step with the screen. It adds no history entry, and the route stays as it is. */
export function mirrorInAddress(link: string, state: unknown = null) {
  try {
    history.replaceState(state, "", link);
  } catch {
    // Safari refuses many calls in a row. The next one catches up.
  }
}

/** The link to a game against the computer. With `pos`, play goes on from there. */
export const playLink = (game: GameId, options: { pos?: string; level?: string; side?: number } = {}) =>
  href("play", { game, level: options.level, side: options.side, pos: options.pos });

/** The link to the review of a game, seen from `side`. A retry from there is against `level`. */
export const reviewLink = (game: GameId, options: { pos: string; level?: string; side?: number }) =>
  href("review", { game, level: options.level, side: options.side, pos: options.pos });
