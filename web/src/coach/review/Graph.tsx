import { useId } from "preact/hooks";
import { colourOf } from "../../board/games";
import type { GameId, Side } from "../../lib/types";
import { PieceIcon } from "../../ui/PieceIcon";
import { type Assessment, bestGuess, type Guess, isOpinion } from "../estimate/types";
import { guessText, verdictOf } from "../estimate/words";
import type { Cursor } from "../useCursor";
import { favouredSide, movesToWin } from "../values";
import { t } from "./texts";

/** How far from the middle the surest guess lies, which is no further than a distant win. */
const GUESS_HEIGHT = 22;

/** The height of a value, from 0 at the top to 100. Any win is well clear of the middle, and a nearer one further. */
function heightOf(side: Side, { advantage, proved: value }: Guess): number {
  if (!value) return 50 + GUESS_HEIGHT * (side === 1 ? -advantage : advantage);
  const winner = favouredSide(side, value);
  if (!winner) return 50;
  const distance = 16 + 26 * (5 / (4 + movesToWin(value)));
  return winner === 1 ? 50 - distance : 50 + distance;
}

/** The worth of the game after `count` moves. Before the first, it is that of the best move. */
export function worthAt(judgements: ReadonlyMap<number, Assessment>, count: number): [Side, Guess] | undefined {
  const judgement = judgements.get(Math.max(count, 1));
  if (!judgement) return undefined;
  if (isOpinion(judgement)) return [judgement.side, count === 0 ? bestGuess(judgement) : judgement];
  return [judgement.side, { advantage: 0, proved: count === 0 ? judgement.best_value : judgement.value }];
}

interface Props {
  game: GameId;
  cursor: Cursor;
  /** The curve is dashed up to this move. */
  exactFrom?: number;
  judgements: ReadonlyMap<number, Assessment>;
}

/** Who was winning after each move. It is also a slider that moves through the game. */
export function Graph({ game, cursor: { count, total, goTo }, judgements, exactFrom = 0 }: Props) {
  const id = useId();
  const across = (move: number) => (100 * move) / Math.max(total, 1);
  const points = Array.from({ length: total + 1 }, (_, move) => move).flatMap((move) => {
    const worth = worthAt(judgements, move);
    return worth ? [{ move, x: across(move), y: heightOf(...worth) }] : [];
  });
  const curveOf = (some: typeof points) => some.map(({ x, y }) => `${x},${y}`).join(" ");
  const exact = points.filter(({ move }) => move >= exactFrom);
  const curve = curveOf(exact);
  const area = `${exact[0]?.x ?? 100},50 ${curve} 100,50`;
  const errors = points.flatMap((point) => {
    const judgement = judgements.get(point.move);
    const shown = judgement && verdictOf(judgement);
    return shown?.verdict === "mistake" || shown?.verdict === "blunder" ? [{ ...point, ...shown }] : [];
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
          {exactFrom > 0 && (
            <polyline class="graph-guess" points={curveOf(points.filter(({ move }) => move <= exactFrom))} />
          )}
          <path class="graph-cursor" d={`M${across(count)} 0V100`} />
        </svg>
        {errors.map(({ move, x, y, tone, likely }) => (
          <span
            key={move}
            class={`graph-error tone-${tone} ${likely ? "likely" : ""}`}
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        ))}
        <input
          type="range"
          min={0}
          max={total}
          value={count}
          aria-label={t("graph")}
          aria-valuetext={`${t("graph.at", { count, total })} ${now ? guessText(game, ...now) : ""}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="graph-focus" />
      </div>
    </div>
  );
}
