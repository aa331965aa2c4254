import { useLayoutEffect, useState } from "preact/hooks";
import { DEFAULT_GAME, gameOf, gamesBeside, standardOf } from "../board/games";
import { gameName, sizeName } from "../board/words";
import { href, playLink, type Route } from "../lib/router";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { PieceIcon } from "../ui/PieceIcon";
import { SettingsForm } from "./SettingsForm";
import { type Section, TABS } from "./sections";

const About = lazy(async () => (await import("../about/About")).About);
const SizeChoice = lazy(async () => (await import("./sizes/SizeChoice")).SizeChoice);

export function Header({ route, tab }: { route: Route; tab: Section["tab"] }) {
  const { game } = route;
  const { size } = gameOf(game);
  const [dialog, setDialog] = useState<"about" | "settings" | "size">();
  const close = () => setDialog(undefined);
  useLayoutEffect(() => setDialog((open) => (open === "size" ? undefined : open)), [route]);
  return (
    <header class="header">
      <div class="header-start">
        <a class="brand" href={playLink(game)}>
          <PieceIcon game={DEFAULT_GAME} side={1} />
          <PieceIcon game={DEFAULT_GAME} side={2} />
          <span>inarow</span>
        </a>
        <nav class="segments games" aria-label={t("games")}>
          {gamesBeside(game).map((id) =>
            id === game && size ? (
              // The game that is open has nowhere else to lead, so it leads to its other boards.
              <button
                key={id}
                type="button"
                title={t("size")}
                aria-current
                aria-haspopup="dialog"
                onClick={() => setDialog("size")}
              >
                <span>
                  {gameName(id)}
                  {id === standardOf(id) && <span class="usual-size"> {sizeName(size)}</span>}
                  <span class="visually-hidden">: {t("size")}</span>
                </span>
                <Icon name="forward" />
              </button>
            ) : (
              <a key={id} href={href(tab, { game: id })} aria-current={id === game}>
                {gameName(id)}
              </a>
            ),
          )}
        </nav>
      </div>
      <nav class="tabs" aria-label={t("tabs")}>
        {TABS.map((id) => (
          <a key={id} href={href(id, { game })} aria-current={id === tab && "page"}>
            <Icon name={id} />
            <span>{t(`tab.${id}`)}</span>
          </a>
        ))}
      </nav>
      <div class="header-end">
        <Button icon="help" look="quiet icon-only" onClick={() => setDialog("about")}>
          {t("about")}
        </Button>
        <Button icon="settings" look="quiet icon-only" onClick={() => setDialog("settings")}>
          {t("settings")}
        </Button>
      </div>
      {dialog === "about" && (
        <Dialog title={gameName(game)} wide onClose={close}>
          <About game={game} />
        </Dialog>
      )}
      {dialog === "size" && size && (
        <Dialog title={t("size")} onClose={close}>
          <SizeChoice route={route} size={size} onClose={close} />
        </Dialog>
      )}
      {dialog === "settings" && (
        <Dialog title={t("settings")} onClose={close}>
          <SettingsForm />
        </Dialog>
      )}
    </header>
  );
}
