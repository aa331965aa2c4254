import { sideName } from "../../board/words";
import type { Position } from "../../lib/types";
import { chipClass, moveName } from "../explain/Chips";
import { ValueWords } from "../explain/Line";
import type { MoveValue } from "../types";
import { isSameValue } from "../values";
import { t } from "./texts";

interface Props {
  position: Position;
  /** Best first. */
  moves: MoveValue[];
  onPlay(move: string): void;
}

/** The legal moves, in a row for each value. The board is the keyboard's way to play them. */
export function Candidates({ position: { game, turn }, moves, onPlay }: Props) {
  const values = moves
    .map(({ value }) => value)
    .filter((value, index, all) => all.findIndex((other) => isSameValue(value, other)) === index);
  return (
    <div>
      <h2 class="caption">{t("candidates", { side: sideName(game, turn) })}</h2>
      <dl class="candidates">
        {values.map((value) => (
          <div key={`${value.outcome} ${value.plies}`}>
            <dt>
              <ValueWords value={value} />
            </dt>
            <dd class="chips">
              {moves
                .filter((candidate) => isSameValue(candidate.value, value))
                .map(({ move }) => (
                  <button
                    key={move}
                    type="button"
                    class={chipClass(game, turn)}
                    tabIndex={-1}
                    onClick={() => onPlay(move)}
                  >
                    {moveName(move)}
                  </button>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
