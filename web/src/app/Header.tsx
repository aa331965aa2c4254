import { useState } from "preact/hooks";
import { DEFAULT_GAME, GAME_IDS } from "../board/games";
import { gameName } from "../board/words";
import { href, playLink } from "../lib/router";
import type { GameId } from "../lib/types";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { PieceIcon } from "../ui/PieceIcon";
import { SettingsForm } from "./SettingsForm";
import { type Section, TABS } from "./sections";

const About = lazy(async () => (await import("../about/About")).About);

export function Header({ game, tab }: { game: GameId; tab: Section["tab"] }) {
  const [dialog, setDialog] = useState<"about" | "settings">();
  const close = () => setDialog(undefined);
  return (
    <header class="header">
      <div class="header-start">
        <a class="brand" href={playLink(game)}>
          <PieceIcon game={DEFAULT_GAME} side={1} />
          <PieceIcon game={DEFAULT_GAME} side={2} />
          <span>inarow</span>
        </a>
        <nav class="segments games" aria-label={t("games")}>
          {GAME_IDS.map((id) => (
            <a key={id} href={href(tab, { game: id })} aria-current={id === game}>
              {gameName(id)}
            </a>
          ))}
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
      {dialog === "settings" && (
        <Dialog title={t("settings")} onClose={close}>
          <SettingsForm />
        </Dialog>
      )}
    </header>
  );
}
