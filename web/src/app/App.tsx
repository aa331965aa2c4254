import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Artwork } from "../board/Artwork";
import { standardOf } from "../board/games";
import { gameName } from "../board/words";
import { EMBEDDED } from "../lib/frame";
import { playLink, type Route } from "../lib/router";
import { settings } from "../lib/settings";
import { useStore } from "../lib/store";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Message } from "../ui/GameLayout";
import { lazy } from "../ui/lazy";
import { Reload } from "../ui/Reload";
import { Connection } from "./Connection";
import { Header } from "./Header";
import { Offline } from "./Offline";
import { route as routeStore } from "./route";
import { SECTIONS } from "./sections";

const StandardOnly = lazy(async () => (await import("./sizes/StandardOnly")).StandardOnly);

function Screen({ route }: { route: Route }) {
  const [crash] = useErrorBoundary(reportError);
  const section = SECTIONS.get(route.section);
  if (crash) return <Reload title={t("crashed")} />;
  if (section && !route.fault) {
    const lacking = section.standardOnly && route.game !== standardOf(route.game);
    return lacking ? <StandardOnly route={route} /> : <section.Screen route={route} />;
  }
  return (
    <Message title={t("link.bad")}>
      <p>{t(route.fault === "size" ? "error.bad_size" : `link.${route.fault ?? "section"}`)}</p>
      <Button look="primary" href={playLink(route.game)} newTab={EMBEDDED}>
        {t("link.home")}
      </Button>
    </Message>
  );
}

export function App() {
  // Every text depends on the language, so a change of settings renders the whole page again.
  useStore(settings);
  const route = useStore(routeStore);
  const tab = SECTIONS.get(route.section)?.tab ?? "play";
  const title = `${gameName(route.game)} · ${t(`tab.${tab}`)}`;
  const screen = `${route.section} ${route.game}`;
  useLayoutEffect(() => {
    document.title = `${title} · inarow`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
  return (
    <>
      <Artwork />
      <Connection />
      {!EMBEDDED && <Header route={route} tab={tab} />}
      <main>
        <h1 class="visually-hidden">{title}</h1>
        <Screen key={screen} route={route} />
        <Offline part="OfflineNews" />
      </main>
    </>
  );
}
