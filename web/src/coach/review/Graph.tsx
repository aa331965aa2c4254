import { useId } from "preact/hooks";
import { colourOf } from "../../board/games";
import type { GameId, Side } from "../../lib/types";
import { PieceIcon } from "../../ui/PieceIcon";
import type { Judgement, Value } from "../types";
import type { Cursor } from "../useCursor";
import { favouredSide, isError, movesToWin, outlookText, VERDICT_TONES } from "../values";
import { t } from "./texts";

/** The height of a value, from 0 at the top to 100. Any win is well clear of the middle, and a nearer one further. */
function heightOf(side: Side, value: Value): number {
  const winner = favouredSide(side, value);
  if (!winner) return 50;
  const distance = 16 + 26 * (5 / (4 + movesToWin(value)));
  return winner === 1 ? 50 - distance : 50 + distance;
}

/** The worth of the game after `count` moves. Before the first, it is that of the best move. */
function worthAt(judgements: ReadonlyMap<number, Judgement>, count: number): [Side, Value] | undefined {
  const judgement = judgements.get(Math.max(count, 1));
  return judgement && [judgement.side, count === 0 ? judgement.best_value : judgement.value];
}

interface Props {
  game: GameId;
  cursor: Cursor;
  judgements: ReadonlyMap<number, Judgement>;
}

/** Who was winning after each move. It is also a slider that moves through the game. */
export function Graph({ game, cursor: { count, total, goTo }, judgements }: Props) {
  const id = useId();
  const across = (move: number) => (100 * move) / Math.max(total, 1);
  const points = Array.from({ length: total + 1 }, (_, move) => move).flatMap((move) => {
    const worth = worthAt(judgements, move);
    return worth ? [{ move, x: across(move), y: heightOf(...worth) }] : [];
  });
  const curve = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = `${points[0]?.x ?? 100},50 ${curve} 100,50`;
  const errors = points.flatMap((point) => {
    const judgement = judgements.get(point.move);
    return judgement && isError(judgement) ? [{ ...point, tone: VERDICT_TONES[judgement.verdict] }] : [];
  });
  const now = worthAt(judgements, count);

  return (
    <div class="graph">
      <div class="graph-sides">
        <PieceIcon game={game} side={1} />
        <PieceIcon game={game} side={2} />
      </div>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {([1, 2] as Side[]).map((side) => (
            <g key={side} class={`tone-${colourOf(game, side)}`}>
              <clipPath id={`${id}-${side}`}>
                <rect y={side === 1 ? 0 : 50} width="100" height="50" />
              </clipPath>
              <polygon points={area} clip-path={`url(#${id}-${side})`} />
            </g>
          ))}
          <path class="graph-level" d="M0 50H100" />
          <polyline points={curve} />
          <path class="graph-cursor" d={`M${across(count)} 0V100`} />
        </svg>
        {errors.map(({ move, x, y, tone }) => (
          <span key={move} class={`graph-error tone-${tone}`} style={{ left: `${x}%`, top: `${y}%` }} />
        ))}
        <input
          type="range"
          min={0}
          max={total}
          value={count}
          aria-label={t("graph")}
          aria-valuetext={`${t("graph.at", { count, total })} ${now ? outlookText(game, ...now) : ""}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="graph-focus" />
      </div>
    </div>
  );
}
