import { useLayoutEffect } from "preact/hooks";
import type { Route } from "../lib/router";
import { changeSettings } from "../lib/settings";
import { EmbeddedPlay } from "./EmbeddedPlay";
import { EmbeddedPuzzle } from "./EmbeddedPuzzle";
import { EmbeddedReplay } from "./EmbeddedReplay";
import { Refusal } from "./EmbedLayout";
import { appearanceIn, faultIn } from "./link";
import { t } from "./texts";

/** A board alone, for a frame in someone else's page. It never takes the focus, scrolls, or adds to the history. */
export function Embed({ route }: { route: Route }) {
  useLayoutEffect(() => changeSettings(appearanceIn(route)), [route]);
  const fault = faultIn(route);
  if (fault) return <Refusal game={route.game}>{t("parameter", fault)}</Refusal>;
  const { mode } = route.params;
  const Screen = mode === "replay" ? EmbeddedReplay : mode === "puzzle" ? EmbeddedPuzzle : EmbeddedPlay;
  return <Screen key={JSON.stringify(route.params)} route={route} />;
}
