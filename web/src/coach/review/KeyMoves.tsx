import type { Side } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { t as coach } from "../texts";
import type { Judgement } from "../types";
import { isError, VERDICT_SIGNS, VERDICT_TONES } from "../values";
import { t } from "./texts";
import { exactAt, type Progress } from "./useReview";

/** From this `difficulty` on, an error has no short reason. */
const NO_SHORT_REASON = 100;

/**
 * The moves that a review leads with: the reader's plainest errors, and the deciding move. The review opens on the
 * first. Where the link names no side, the reader is taken for the one who threw the game away.
 */
export function keyMoves(progress: Progress, reader?: Side): Judgement[] {
  const { judgements, summary, lead = [] } = progress;
  const exact = (moves: number[]) => moves.flatMap((move) => exactAt(progress, move) ?? []);
  // Verdicts come from the end backwards, so the deciding move is known well before the rest.
  const [deciding] = exact([...judgements.keys()])
    .filter(isError)
    .sort((a, b) => b.number - a.number);
  if (!deciding) return [];
  const own = reader ?? deciding.side;
  const plainest = exact(lead.find(({ side }) => side === own)?.moves ?? []);
  const others = plainest.filter((one) => one !== deciding);
  if (deciding.side === own && (deciding.difficulty ?? 0) < NO_SHORT_REASON) return [deciding, ...others];
  return summary ? [...others, deciding] : [];
}

interface Props {
  moves: Judgement[];
  deciding?: number;
  /** The number of the move on the board. */
  count: number;
  onPick(move: number): void;
}

/** A button for each, which says in a word or two what went wrong. */
export function KeyMoves({ moves, deciding, count, onPick }: Props) {
  if (moves.length < 2) return null;
  return (
    <nav class="key-moves explanation" aria-label={t("key")}>
      <h2 class="caption">{t("key")}</h2>
      <ul>
        {moves.map(({ number, verdict, reasons: [reason] }) => (
          <li key={number}>
            <button type="button" aria-current={number === count} onClick={() => onPick(number)}>
              <span class={`sign tone-${VERDICT_TONES[verdict]}`} aria-hidden="true">
                {number === deciding ? <Icon name="flag" /> : VERDICT_SIGNS[verdict]}
              </span>
              <strong>{coach("move.number", { n: number })}</strong>{" "}
              <span class="key-topic">
                {number === deciding ? t("deciding") : (t.find(`topic.${reason?.code}`) ?? coach(`verdict.${verdict}`))}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
