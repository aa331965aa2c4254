import { useAnswer } from "../../lib/answers";
import type { GameId } from "../../lib/types";
import { Button } from "../../ui/Button";
import { PieceIcon } from "../../ui/PieceIcon";
import { Diagram } from "../Diagram";
import { puzzleLink } from "../links";
import { Trouble } from "../Trouble";
import { goalText } from "../task/TaskParts";
import { t as coach } from "../texts";
import { Grade } from "./labels";
import { streakOf, useProgress } from "./progress";
import type { Puzzle } from "./selection";
import { t } from "./texts";
import { dayName, useToday } from "./today";

export const useDaily = (game: GameId, date: string) =>
  useAnswer<Puzzle>(`${game}/puzzles/daily`, { date }, { insist: true });

/** Today's puzzle, which changes at midnight. */
export function Daily({ game }: { game: GameId }) {
  const date = useToday();
  const progress = useProgress(game);
  const answer = useDaily(game, date);
  const puzzle = answer.data;
  if (!puzzle) {
    return (
      <section class="card daily-awaited">
        <h2>{t("daily")}</h2>
        {answer.problem ? <Trouble {...answer} /> : <p class="muted">{coach("thinking")}</p>}
      </section>
    );
  }

  const done = progress.daily?.date === date;
  const streak = streakOf(progress, date);
  return (
    <section class="card daily">
      <Diagram key={puzzle.id} game={game} pos={puzzle.pos} />
      <div class="daily-words">
        <div>
          <h2>{t("daily")}</h2>
          <p class="muted small">{dayName(date)}</p>
        </div>
        <div>
          <p class="daily-goal">
            <PieceIcon game={game} side={puzzle.side} /> {goalText(puzzle)}
          </p>
          <Grade grade={puzzle.grade} />
        </div>
        <Button
          icon={done ? "check" : undefined}
          look={done ? "" : "accent"}
          href={puzzleLink(game, { id: puzzle.id })}
        >
          {t(done ? "daily.done" : "daily.solve")}
        </Button>
        {streak > 0 && <p class="muted small">{t("streak", { n: streak })}</p>}
      </div>
    </section>
  );
}
