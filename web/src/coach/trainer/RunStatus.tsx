import { commentary } from "../../board/commentary";
import { sideName } from "../../board/words";
import { listOf } from "../../lib/i18n";
import { Status } from "../../ui/GameLayout";
import { useTroubleText } from "../../ui/trouble";
import { moveName } from "../explain/Chips";
import { t as coach } from "../texts";
import type { Judgement } from "../types";
import { VariationStatus } from "../VariationStatus";
import { movesToWin } from "../values";
import { t } from "./texts";
import type { Advice } from "./useAdvice";
import type { Running } from "./useRun";

/** The learner is somewhere new, and one move from here leads back to what they know. */
export const canSuggest = ({ suggested, turn, known }: Running) => !!suggested && !!turn && !known.cardAt(turn.key);

function guidance(running: Running): string {
  const { game, side, stage, run, turn } = running;
  if (run.detour) return t("detour", { move: moveName(run.detour.move) });
  if (run.strayed) return t("strayed");
  if (run.method && stage === "reach") return t("reached");
  const you = t("you", { side: sideName(game, side) });
  if (run.method) return `${you} ${t(`carry.${run.method.kind}`)}`;
  if (canSuggest(running)) return t("familiar");
  return turn ? `${you} ${t("winIn", { n: movesToWin(turn.value) })}` : you;
}

export function RunStatus({ running, advice, slip }: { running: Running; advice: Advice; slip?: Judgement }) {
  const { game, side, stage, run, viewer, taker, open, checking, over } = running;
  const trouble = useTroubleText();
  if (run.slip) {
    const detail = slip ? coach(`task.${slip.value.outcome}`, { n: movesToWin(slip.value) }) : coach("thinking");
    return <Status game={game} headline={t("slipped")} detail={detail} />;
  }
  if (over) return <Status game={game} headline={t(`won.${stage}`)} detail={t(`result.${run.result ?? "helped"}`)} />;
  if (viewer.variation) return <VariationStatus viewer={viewer} />;

  const news = commentary(viewer.position, taker);
  let detail = t("defending");
  if (checking) detail = coach(trouble ? "task.waiting" : "task.checking");
  else if (open) detail = taker.urgent ? news.detail : advice.text || (news.notable ? news.detail : guidance(running));
  return (
    <>
      <Status
        game={game}
        side={side}
        headline={t(run.method ? `holds.${run.method.kind}` : stage === "reach" ? "goal.reach" : "goal.game")}
        detail={detail}
        waiting={!open}
        notable={open && (news.notable || !!advice.text)}
      />
      <p class="visually-hidden" aria-live="polite">
        {listOf(advice.cells)}
      </p>
    </>
  );
}
