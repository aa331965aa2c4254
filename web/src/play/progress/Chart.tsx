import { useState } from "preact/hooks";
import { NEWCOMER } from "../rating/glicko";
import { type RatedGame, ratingText } from "../rating/useStanding";
import { dayText } from "./dates";
import { t } from "./texts";

const STEPS = [25, 50, 100, 200, 500, 1000];
const MOST_STEPS = 4;

/** Round ratings, highest first, that enclose all of these. */
function gridFor(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((size) => high - low < size * MOST_STEPS) ?? high - low;
  const [bottom, top] = [Math.floor(low / step), Math.floor(high / step) + 1];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

/** The rating after each game. It is also a slider that reads out any of them. */
export function Chart({ games }: { games: RatedGame[] }) {
  const total = games.length;
  const [picked, setPicked] = useState(Infinity);
  const number = Math.min(picked, total);
  const game = games[number - 1];
  if (!game) return null;

  const ratings = [NEWCOMER.rating, ...games.map(({ after }) => after.rating)];
  const grid = gridFor(ratings);
  const [top, bottom] = [Math.max(...grid), Math.min(...grid)];
  const across = (index: number) => (100 * index) / total;
  const down = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const curve = ratings.map((rating, index) => `${across(index)},${down(rating)}`).join(" ");
  const reading = t("chart.at", { number, total, date: dayText(game.at), rating: ratingText(game.after) });
  return (
    <div class="chart">
      <div class="chart-scale" aria-hidden="true">
        {grid.map((rating) => (
          <span key={rating}>{rating}</span>
        ))}
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={grid.map((rating) => `M0 ${down(rating)}H100`).join("")} />
          <polygon points={`0,100 ${curve} 100,100`} />
          <polyline points={curve} />
        </svg>
        <span class="chart-dot" style={{ left: `${across(number)}%`, top: `${down(game.after.rating)}%` }} />
        <input
          type="range"
          min={0}
          max={total}
          value={number}
          aria-label={t("chart")}
          aria-valuetext={reading}
          onInput={({ currentTarget }) => {
            // The curve starts before the first game, where there is nothing to read.
            currentTarget.valueAsNumber ||= 1;
            setPicked(currentTarget.valueAsNumber < total ? currentTarget.valueAsNumber : Infinity);
          }}
        />
        <span class="chart-focus" />
      </div>
      <p class="small" aria-hidden="true">
        {reading}
      </p>
    </div>
  );
}
