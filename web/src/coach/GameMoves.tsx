import { useLayoutEffect, useRef } from "preact/hooks";
import { moverOf } from "../lib/positions";
import { t as shell } from "../texts";
import type { Assessment } from "./estimate/types";
import { verdictOf } from "./estimate/words";
import { chipClass, moveName } from "./explain/Chips";
import { t } from "./texts";
import type { Cursor } from "./useCursor";

interface Props {
  cursor: Cursor;
  onPick(count: number): void;
  judgements?: ReadonlyMap<number, Assessment>;
}

/** A game's moves, each of which takes the board there. Only the current one is a tab stop: the arrows do the rest. */
export function GameMoves({ cursor: { whole, count }, onPick, judgements }: Props) {
  const { game, moves } = whole.position;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    // scrollIntoView would move the page as well.
    if (current) list.current?.scrollTo({ top: current.offsetTop - 32 });
  }, [count, moves.length]);

  return (
    <div>
      <h2 class="caption">{shell("moves")}</h2>
      {moves.length === 0 && <p class="muted small">{shell("moves.none")}</p>}
      <ol class="game-moves chips" ref={list}>
        {moves.map((move, index) => {
          const judgement = judgements?.get(index + 1);
          const shown = judgement && verdictOf(judgement);
          return (
            <li key={index}>
              <button
                type="button"
                class={chipClass(game, moverOf(whole.position, index))}
                data-verdict={shown?.likely ? undefined : shown?.verdict}
                aria-current={index + 1 === count}
                tabIndex={index + 1 === Math.max(count, 1) ? 0 : -1}
                onClick={() => onPick(index + 1)}
              >
                <span class="visually-hidden">{t("move.number", { n: index + 1 })} </span>
                {moveName(move)}
                {shown && shown.verdict !== "best" && (
                  <span class={`${shown.signClass} tone-${shown.tone}`} aria-hidden="true">
                    {shown.sign}
                  </span>
                )}
                {shown && <span class="visually-hidden"> {shown.name}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
