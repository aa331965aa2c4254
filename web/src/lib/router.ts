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
  fault?: "version" | "game" | "size";
}

/** Returns a link for an `<a href>`. Parameters that are undefined are left out. */
export function href(section: string, params: LinkParams = {}): string {
  const query = new URLSearchParams({ v: LINK_VERSION });
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, String(value));
  }
  return `#/${section}?${query}`;
}

/** The id by which the page knows a game, or why it knows none. */
export type NamedGame = { game: GameId } | { fault: "game" | "size" };

/** Takes a link's fragment apart, and says what is wrong with it. */
export function parseLink(
  hash: string,
  readId: (id: string) => NamedGame,
): Pick<Route, "section" | "params" | "fault"> {
  const [, section, query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const params: Route["params"] = Object.fromEntries(new URLSearchParams(query));
  const link = { section: section || "play", params };
  if ((params.v ?? LINK_VERSION) !== LINK_VERSION) return { ...link, fault: "version" };
  if (params.game === undefined) return link;
  const named = readId(params.game);
  return "fault" in named ? { ...link, ...named } : { ...link, params: { ...params, ...named } };
}

/** Follows a link, as a step that Back undoes, unless `replace` is set. */
export function navigate(link: string, { state = null as unknown, replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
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
