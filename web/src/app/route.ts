import { DEFAULT_GAME, isGameId, readGameId } from "../board/games";
import { EMBEDDED, isEmbedLink } from "../lib/frame";
import { parseLink, type Route } from "../lib/router";
import { changeSettings, settings } from "../lib/settings";
import { createStore } from "../lib/store";

function readRoute(): Route {
  const link = parseLink(location.hash, readGameId);
  const game = [link.params.game, settings.get().game].find(isGameId) ?? DEFAULT_GAME;
  if (game !== settings.get().game) changeSettings({ game });
  return { ...link, game, state: history.state };
}

/** The route, as a new object for each navigation. */
export const route = createStore(readRoute());
addEventListener("popstate", () => {
  // A board alone and the full page differ in what they store, so one never turns into the other.
  if (isEmbedLink(location.hash) !== EMBEDDED) location.reload();
  else route.set(readRoute());
});
