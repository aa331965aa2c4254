import { levelName, rungNumber } from "../../board/words";
import { listOf } from "../../lib/i18n";
import { playLink } from "../../lib/router";
import type { GameId, Roster } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import type { Standing } from "../rating/useStanding";
import { t } from "./texts";

/** The highest rung beaten, among all of them. Each is a link to a game. */
export function Ladder({ game, roster, standing }: { game: GameId; roster: Roster; standing: Standing }) {
  const { levels, rungs = [], ratings } = roster;
  if (rungs.length === 0) return null;
  const { best, rated } = standing;
  const ratingOf = (level: string) => ratings?.levels[level]?.rating ?? "";
  const beaten = new Set(rated.flatMap(({ level, score }) => (score === 1 ? [level] : [])));
  return (
    <section class="card">
      <div>
        <h2 class="caption">{t("best")}</h2>
        <p class="best-rung">
          {best ? t("best.of", { level: levelName(best.level), top: rungs.length }) : t("best.none")}
        </p>
      </div>
      <ol class="rungs">
        {rungs.map((level) => (
          <li key={level}>
            <a class={beaten.has(level) ? "beaten" : undefined} href={playLink(game, { level })}>
              <strong aria-hidden="true">
                {rungNumber(level)}
                {beaten.has(level) && <Icon name="check" />}
              </strong>
              <span aria-hidden="true">{ratingOf(level)}</span>
              <span class="visually-hidden">
                {t(beaten.has(level) ? "rung.beaten" : "rung", { level: levelName(level), rating: ratingOf(level) })}
              </span>
            </a>
          </li>
        ))}
      </ol>
      <p class="muted small">
        {t("levels", { levels: listOf(levels.map((level) => `${levelName(level)} (${ratingOf(level)})`)) })}
      </p>
    </section>
  );
}
