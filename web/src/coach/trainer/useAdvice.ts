import { useLayoutEffect, useState } from "preact/hooks";
import type { Mark } from "../../board/Marks";
import { useAnswer } from "../../lib/answers";
import { moveName } from "../explain/Chips";
import { hintMarks, lookText, MOVE_STEP, playText } from "../hint/advice";
import { moveMarks } from "../marks";
import { t as coach } from "../texts";
import type { Hint } from "../types";
import { t } from "./texts";
import type { Running } from "./useRun";

/** The trainer's own advice: the move that keeps to a method, or leads to known lines, or towards a method. */
function ownAdvice({ plan: { next }, suggested, turn, known }: Running): { move: string; why: string } | undefined {
  if (next?.move) return { move: next.move, why: t.find(`why.${next.why}`) ?? "" };
  if (suggested) return { move: suggested.move, why: t("why.known") };
  const methodical = turn?.choices.find(({ method, value }) => method || value.plies === 1);
  if (methodical) return { move: methodical.move, why: t(`why.${methodical.method ?? "win"}`) };
  const model = turn?.choices.find(({ key }) => known.isModel(key));
  return model && { move: model.move, why: t("why.model") };
}

const sayPlay = (move: string) => playText(move).replace("{move}", moveName(move));

/** A hint for the learner. Where the trainer has no advice of its own, it is the coach's, in two steps. */
export function useAdvice(running: Running) {
  const { game, run, turn, open, viewer, plan } = running;
  const [asked, setAsked] = useState({ pos: "", step: 0 });
  const step = open && asked.pos === run.pos ? asked.step : 0;
  const wanted = step > 0 && !!turn && !plan.loading;
  const own = wanted ? ownAdvice(running) : undefined;
  const answer = useAnswer<Hint>(wanted && !own && `${game}/hint`, { pos: run.pos });
  const hint = answer.data;
  useLayoutEffect(() => {
    if (own || hint) running.help();
  }, [own?.move, hint]);

  let text = step > 0 ? coach("thinking") : "";
  let marks: Mark[] = [];
  if (own) {
    text = `${sayPlay(own.move)} ${own.why}`;
    marks = moveMarks(viewer.position, own.move, "hint", coach("hint.here"));
  } else if (hint) {
    text = step < MOVE_STEP ? lookText(hint) : sayPlay(hint.move.move);
    marks = hintMarks(hint, step, viewer.position);
  }
  return {
    text,
    marks,
    /** The cells that the first step points at, and the judgement that the second gives. */
    cells: hint && step < MOVE_STEP ? hint.look.cells : [],
    judgement: step >= MOVE_STEP ? hint?.move : undefined,
    trouble: answer,
    hasMore: !!hint && step < MOVE_STEP,
    available: open && (step === 0 || (!!hint && step < MOVE_STEP)),
    ask: () => setAsked({ pos: run.pos, step: step + 1 }),
  };
}

export type Advice = ReturnType<typeof useAdvice>;
