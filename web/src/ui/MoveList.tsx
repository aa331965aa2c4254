import { useLayoutEffect, useRef } from "preact/hooks";
import { colourOf } from "../board/games";
import { moverOf } from "../lib/positions";
import type { Position } from "../lib/types";
import { t } from "../texts";

/** The moves so far, in the game's notation. */
export function MoveList({ position }: { position: Position }) {
  const { game, moves } = position;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (moves.length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [moves.length]);
  return (
    <div>
      <h2 class="caption">{t("moves")}</h2>
      {moves.length === 0 ? (
        <p class="moves muted">{t("moves.none")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard.
        <ol class="moves" ref={list} tabIndex={0} aria-label={t("moves")}>
          {moves.map((move, index) => (
            <li key={index} class={`tone-${colourOf(game, moverOf(position, index))}`}>
              {move === "pass" ? t("board.pass") : move}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
