import { gameOf, standardOf } from "../../board/games";
import { sizeName } from "../../board/words";
import { href, playLink, type Route } from "../../lib/router";
import type { GameId } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { t } from "./texts";

export function boardName(game: GameId): string {
  const { size } = gameOf(game);
  return size ? sizeName(size) : "";
}

/** Stands in for a section that other sizes lack, and leads to it on the usual board. */
export function StandardOnly({ route: { game, section } }: { route: Route }) {
  const usual = { size: boardName(standardOf(game)) };
  return (
    <Message title={t("only.title", usual)}>
      <p>{t("only", usual)}</p>
      {/* A plan is one position's, and that position is not on the usual board. */}
      <Button look="primary" href={href(section === "plan" ? "analyse" : section, { game: standardOf(game) })}>
        {t("only.go", usual)}
      </Button>
      <Button href={playLink(game)}>{t("only.stay", { size: boardName(game) })}</Button>
    </Message>
  );
}
