import { sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import type { GameId, Side } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { extend, sideAt } from "../notation";
import { PlanKey, PlanLinks, PlanWords } from "../plan/PlanWords";
import { t } from "../texts";
import type { Judgement, Reason } from "../types";
import type { Viewer } from "../useVariation";
import { Chips, fill } from "./Chips";

/** The reasons that the page has words for. The server may know more. */
export const knownReasons = (reasons: Reason[]) => reasons.filter(({ code }) => t.has(`reason.${code}`));

/** Nobody follows more moves than this in their head. Of a longer line only the first is written. */
const MOST_WRITTEN = 3;

export const isLong = ({ code }: Reason) => code === "no_short_reason";

/** How a reason's moves are introduced, and how many of them the reader knows already. */
function leadIn({ by, path }: Reason, previous?: Reason) {
  const goesOn = previous?.by === by && !isLong(previous) && previous.path.every((move, index) => move === path[index]);
  if (goesOn) return { key: "lead.then", known: previous.path.length } as const;
  return { key: `lead.${by}`, known: by === "played" || by === "reply" ? 1 : 0 } as const;
}

interface SentenceProps {
  game: GameId;
  /** The side that made the judged move. */
  mover: Side;
  reason: Reason;
  previous?: Reason;
  /** The side that the reader is playing now, if any. */
  you?: Side;
  /** Of a plan, say only why it works. */
  brief?: boolean;
}

/** What is on a reason's board. */
function Pattern({ game, reason, you, brief }: Omit<SentenceProps, "mover">) {
  const { code, pattern = code, side, cells, plan } = reason;
  if (plan) return <PlanWords game={game} plan={plan} you={you} brief={brief} />;
  const text = t.find(`reason.${pattern}`, { side: sideName(game, side), cell: cells[0] ?? "", cells: listOf(cells) });
  return <>{fill(text ?? "", { move: <Chips game={game} side={side} moves={[reason.move]} /> })}</>;
}

/** Owns up that nothing short explains a move, and says where its line leads. */
function LongReason(props: SentenceProps) {
  const { game, mover, reason } = props;
  const { by, path, side, plan, pattern } = reason;
  const moves = <Chips game={game} side={mover} moves={path.slice(0, 1)} />;
  const honest = t("reason.no_short_reason");
  const where = { n: path.length, side: sideName(game, side) };
  return (
    <>
      {by === "better" ? fill(t("lead.plain", { lead: t("lead.better"), pattern: honest }), { moves }) : honest}{" "}
      {plan && t(`long.${plan.outcome}`, where)}
      {!plan && pattern && fill(t("long.pattern", where), { pattern: <Pattern {...props} /> })}
    </>
  );
}

/** A reason in words: the moves that lead to it, and then what is on the board. */
export function ReasonSentence(props: SentenceProps) {
  const { game, mover, reason, previous } = props;
  const { code, path, forced } = reason;
  if (!t.has(`reason.${code}`)) return null;
  const lead = leadIn(reason, previous);
  const rest = path.slice(lead.known);
  const far = rest.length > MOST_WRITTEN;
  const moves = <Chips game={game} side={sideAt(mover, lead.known)} moves={far ? rest.slice(0, 1) : rest} />;
  const seen = <Pattern {...props} />;
  const pattern = far ? fill(t("lead.later", { n: rest.length - 1 }), { pattern: seen }) : seen;
  const whole = t(forced ? "lead.forced" : "lead.plain", { lead: t(lead.key) });
  const short = rest.length > 0 ? fill(whole, { moves, pattern }) : pattern;
  return <span data-reason={code}>{isLong(reason) ? <LongReason {...props} /> : short}</span>;
}

interface Props {
  game: GameId;
  /** The position before the judged move. */
  from: string;
  judgement: Pick<Judgement, "side" | "move" | "reasons">;
  viewer: Viewer;
  /** The reason that is on the board while no variation is. */
  drawn?: Reason;
  /** Whether a plan may link to its own screen. */
  linked?: boolean;
}

/** A move's reasons. Pressing one plays its moves on the board, and draws it there. */
export function Reasons({ game, from, judgement, viewer, drawn, linked }: Props) {
  const reasons = knownReasons(judgement.reasons);
  if (reasons.length === 0) return null;
  const shown = viewer.variation ? viewer.variation.reason : drawn;
  const onBoard = !viewer.variation || viewer.count === shown?.path.length ? shown : undefined;

  // Plans have much the same rule, so it is told once, and again for a plan that is asked for.
  const firstPlan = reasons.find(({ code }) => code === "plan");

  function toggle(reason: Reason) {
    if (viewer.variation?.reason === reason) return viewer.close();
    const start = reason.path[0] === judgement.move ? 1 : 0;
    const line = { title: t("variation.reason"), from, moves: reason.path, reason };
    // A long line is stepped through at the reader's own pace.
    if (isLong(reason)) viewer.show(line, Math.min(start + 1, reason.path.length));
    else viewer.show(line, start, true);
    revealBoard();
  }

  return (
    <ul class="reasons">
      {reasons.map((reason, index) => (
        <li key={index}>
          <button type="button" aria-pressed={reason === shown} title={t("reason.show")} onClick={() => toggle(reason)}>
            <ReasonSentence
              game={game}
              mover={judgement.side}
              reason={reason}
              previous={reasons[index - 1]}
              brief={reason !== shown && reason !== firstPlan}
            />
            <Icon name="eye" />
          </button>
          {reason.plan && (
            <div class="reason-plan">
              {reason === onBoard && isLong(reason) && <PlanWords game={game} plan={reason.plan} />}
              {reason === onBoard && <PlanKey game={game} plan={reason.plan} />}
              {linked && (reason === onBoard || reason === firstPlan) && (
                <PlanLinks game={game} pos={extend(from, reason.path)} />
              )}
            </div>
          )}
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
