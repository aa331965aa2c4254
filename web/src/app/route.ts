import { DEFAULT_GAME, isGameId } from "../board/games";
import { LINK_VERSION, type Route } from "../lib/router";
import { changeSettings, settings } from "../lib/settings";
import { createStore } from "../lib/store";

function readRoute(): Route {
  const [, section = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const params = Object.fromEntries(new URLSearchParams(query));
  const game = [params.game, settings.get().game].find(isGameId) ?? DEFAULT_GAME;
  if (game !== settings.get().game) changeSettings({ game });
  const current: Route = { section: section || "play", game, params, state: history.state };
  if (params.game !== undefined && params.game !== game) current.fault = "game";
  if ((params.v ?? LINK_VERSION) !== LINK_VERSION) current.fault = "version";
  return current;
}

/** The route, as a new object for each navigation. */
export const route = createStore(readRoute());
addEventListener("popstate", () => route.set(readRoute()));
