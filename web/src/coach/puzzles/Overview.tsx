import { useState } from "preact/hooks";
import { gameName } from "../../board/words";
import type { GameId } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { puzzleLink } from "../links";
import { Meter } from "../Meter";
import { Daily } from "./Daily";
import { Grade, themeName } from "./labels";
import { forgetProgress, useProgress } from "./progress";
import { countSolved, type Filter, matching, nextPuzzle, type Puzzle } from "./selection";
import { t } from "./texts";

/** The daily puzzle, and the way into all the others by grade or theme. */
export function Overview({ game, puzzles }: { game: GameId; puzzles: Puzzle[] }) {
  const progress = useProgress(game);
  const [resetting, setResetting] = useState(false);
  const linkTo = (filter: Filter) => {
    const next = nextPuzzle(puzzles, progress, filter);
    return puzzleLink(game, { id: next?.id, ...filter });
  };
  const solved = countSolved(puzzles, progress);
  const clean = puzzles.filter(({ id }) => progress.results[id] === "clean").length;
  const grades = [...new Set(puzzles.map(({ grade }) => grade))].sort((a, b) => a - b);
  const themes = [...new Set(puzzles.flatMap((puzzle) => puzzle.themes))]
    .filter(themeName)
    .map((theme) => ({ theme, pool: matching(puzzles, { theme }) }))
    .sort((a, b) => b.pool.length - a.pool.length);

  return (
    <div class="page puzzle-overview">
      <Daily game={game} />
      <section class="card training">
        <div class="row spread">
          <div>
            <h2>{t("training")}</h2>
            <p class="muted small">
              {solved > 0
                ? t("training.done", { solved, total: puzzles.length, clean })
                : t("training.new", { n: puzzles.length })}
            </p>
          </div>
          <Button look="primary" href={linkTo({})}>
            {t(solved > 0 ? "continue" : "begin")}
          </Button>
        </div>
        <ul class="grades">
          {grades.map((grade) => {
            const pool = matching(puzzles, { grade });
            return (
              <li key={grade}>
                <a href={linkTo({ grade })}>
                  <Grade grade={grade} />
                  <Meter done={countSolved(pool, progress)} total={pool.length} />
                  <Icon name="forward" />
                </a>
              </li>
            );
          })}
        </ul>
      </section>
      <section class="themes">
        <h2>{t("themes")}</h2>
        <ul>
          {themes.map(({ theme, pool }) => (
            <li key={theme}>
              <a class="tile" href={linkTo({ theme })}>
                <span>{themeName(theme)}</span>
                <Meter done={countSolved(pool, progress)} total={pool.length} />
              </a>
            </li>
          ))}
        </ul>
        <p class="muted small">
          {t("kept")}{" "}
          {Object.keys(progress.results).length > 0 && (
            <button type="button" class="text-button" onClick={() => setResetting(true)}>
              {shell("score.reset")}
            </button>
          )}
        </p>
      </section>
      {resetting && (
        <Confirm
          title={t("reset.title")}
          action={shell("score.reset")}
          onConfirm={() => forgetProgress(game)}
          onClose={() => setResetting(false)}
        >
          {t("reset.text", { game: gameName(game) })}
        </Confirm>
      )}
    </div>
  );
}
