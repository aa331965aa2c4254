import type { GameId, Side } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";
import type { Value } from "../types";
import type { Variation, Viewer } from "../useVariation";
import { OUTCOME_TONES, valueText } from "../values";
import { Chips, fill } from "./Chips";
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
  value?: Value;
  line: Variation;
  viewer: Viewer;
}

/** A line of play. Only its first move is written out: the rest is stepped through, or watched, on the board. */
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
      <button type="button" class="line-open" aria-pressed={open} onClick={() => (open ? viewer.close() : show(1))}>
        <strong>
          {title} {value && <ValueWords value={value} />}
        </strong>{" "}
        <span class="muted">
          {fill(t("line.begins"), { move: <Chips game={game} side={side} moves={moves.slice(0, 1)} /> })}{" "}
          {moves.length > 1 && t("line.length", { n: moves.length })}
        </span>
      </button>
      <button
        type="button"
        class="line-play"
        aria-label={t(playing ? "line.pause" : "line.play", { title })}
        onClick={() => show(resumeAt, !playing)}
      >
        <Icon path={playing ? PAUSE_ICON : PLAY_ICON} />
      </button>
      {open && <span class="line-progress" style={{ width: `${(100 * viewer.count) / moves.length}%` }} />}
    </div>
  );
}
