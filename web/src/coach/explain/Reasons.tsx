import { sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import type { GameId, Side } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { sideAt } from "../notation";
import { t } from "../texts";
import type { Judgement, Reason } from "../types";
import type { Viewer } from "../useVariation";
import { Chips, fill } from "./Chips";

/** The reasons that the page has words for. The server may know more. */
export const knownReasons = (reasons: Reason[]) => reasons.filter(({ code }) => t.has(`reason.${code}`));

/** How a reason's moves are introduced, and how many of them the reader knows already. */
function leadIn({ by, path }: Reason, previous?: Reason) {
  const goesOn = previous?.by === by && previous.path.every((move, index) => move === path[index]);
  if (goesOn) return { key: "lead.then", known: previous.path.length } as const;
  return { key: `lead.${by}`, known: by === "played" || by === "reply" ? 1 : 0 } as const;
}

interface SentenceProps {
  game: GameId;
  /** The side that made the judged move. */
  mover: Side;
  reason: Reason;
  previous?: Reason;
}

/** A reason in words: the moves that lead to it, and then what is on the board. */
export function ReasonSentence({ game, mover, reason, previous }: SentenceProps) {
  const { code, side, path, cells, forced } = reason;
  const key = `reason.${code}`;
  if (!t.has(key)) return null;
  const lead = leadIn(reason, previous);
  const moves = <Chips game={game} side={sideAt(mover, lead.known)} moves={path.slice(lead.known)} />;
  const move = <Chips game={game} side={side} moves={[reason.move]} />;
  const pattern = fill(t(key, { side: sideName(game, side), cell: cells[0] ?? "", cells: listOf(cells) }), { move });
  const whole = t(forced ? "lead.forced" : "lead.plain", { lead: t(lead.key) });
  return <span data-reason={code}>{path.length > lead.known ? fill(whole, { moves, pattern }) : pattern}</span>;
}

interface Props {
  game: GameId;
  /** The position before the judged move. */
  from: string;
  judgement: Pick<Judgement, "side" | "move" | "reasons">;
  viewer: Viewer;
  /** The reason that is on the board while no variation is. */
  drawn?: Reason;
}

/** A move's reasons. Pressing one plays its moves on the board, and draws it there. */
export function Reasons({ game, from, judgement, viewer, drawn }: Props) {
  const reasons = knownReasons(judgement.reasons);
  if (reasons.length === 0) return null;
  const shown = viewer.variation ? viewer.variation.reason : drawn;

  function toggle(reason: Reason) {
    if (viewer.variation?.reason === reason) return viewer.close();
    const start = reason.path[0] === judgement.move ? 1 : 0;
    viewer.show({ title: t("variation.reason"), from, moves: reason.path, reason }, start, true);
    revealBoard();
  }

  return (
    <ul class="reasons">
      {reasons.map((reason, index) => (
        <li key={index}>
          <button type="button" aria-pressed={reason === shown} title={t("reason.show")} onClick={() => toggle(reason)}>
            <ReasonSentence game={game} mover={judgement.side} reason={reason} previous={reasons[index - 1]} />
            <Icon name="eye" />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** On a phone the words are below the board, which may have been scrolled away. */
export function revealBoard() {
  const top = document.querySelector(".stage")?.getBoundingClientRect().top ?? 0;
  if (top < 0) scrollBy(0, top);
}
