import type { GameId, Side } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { sideAt } from "../notation";
import { t } from "../texts";
import type { Value } from "../types";
import type { Variation, Viewer } from "../useVariation";
import { OUTCOME_TONES, valueText } from "../values";
import { chipClass, moveName } from "./Chips";
import { revealBoard } from "./Reasons";

const PLAY_ICON = "M8 5.5v13l10.5-6.5z";
const PAUSE_ICON = "M9 6v12M15 6v12";

export const ValueWords = ({ value }: { value: Value }) => (
  <span class={`value-words tone-${OUTCOME_TONES[value.outcome]}`}>{valueText(value)}</span>
);

interface Props {
  game: GameId;
  /** The side that makes the line's first move, and what that move is worth. */
  side: Side;
  value: Value;
  line: Variation;
  viewer: Viewer;
}

/** A line of best play, to be watched or stepped through on the board. */
export function Line({ game, side, value, line, viewer }: Props) {
  const { title, moves } = line;
  if (moves.length === 0) return null;
  const open = viewer.variation?.title === title;
  const playing = open && viewer.playing;

  function show(count: number, play = false) {
    viewer.show(line, count, play);
    revealBoard();
  }

  const resumeAt = open && viewer.count < moves.length ? viewer.count : 0;
  return (
    <div class="line">
      <h3 class="caption">
        {title} · <ValueWords value={value} />
      </h3>
      <div class={open ? "chips" : "chips folded"}>
        <button
          type="button"
          class="chip line-play"
          aria-label={t(playing ? "line.pause" : "line.play", { title })}
          onClick={() => show(resumeAt, !playing)}
        >
          <Icon path={playing ? PAUSE_ICON : PLAY_ICON} />
        </button>
        {moves.map((move, index) => (
          <button
            key={index}
            type="button"
            class={chipClass(game, sideAt(side, index))}
            aria-current={open && viewer.count === index + 1}
            tabIndex={-1}
            onClick={() => show(index + 1)}
          >
            {moveName(move)}
          </button>
        ))}
      </div>
    </div>
  );
}
