import { Board } from "../../board/Board";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { MoveList } from "../../ui/MoveList";
import { CoachLayout } from "../CoachLayout";
import { moveName } from "../explain/Chips";
import { analyseLink } from "../links";
import { planMarks } from "../plan/marks";
import { PlanKey, PlanWords } from "../plan/PlanWords";
import { Stepper } from "../Stepper";
import { Trouble } from "../Trouble";
import { TaskReasons } from "../task/TaskParts";
import { t as coach } from "../texts";
import { useArrival } from "../useArrival";
import type { Exercise } from "./agenda";
import { Facts, KindProgress, Toolbar } from "./Frame";
import { canSuggest, RunStatus } from "./RunStatus";
import { t } from "./texts";
import { type Advice, useAdvice } from "./useAdvice";
import { type Running, type Setting, useRun } from "./useRun";
import { useSlip } from "./useSlip";

/** One button that gives a hint, or takes a slip back. It stays, so that it keeps the focus. */
function Help({ running, advice }: { running: Running; advice: Advice }) {
  if (running.run.slip || running.viewer.variation) {
    return (
      <Button icon="undo" look="primary" onClick={running.tryAgain}>
        {coach("task.again")}
      </Button>
    );
  }
  const first = canSuggest(running) ? t("suggest") : shell("play.hint");
  return (
    <Button icon="hint" unavailable={!advice.available} onClick={advice.ask}>
      {advice.hasMore ? coach("hint.more") : first}
    </Button>
  );
}

interface Props extends Setting {
  name: string;
  exercise: Exercise;
  exercises: Exercise[];
}

/** An exercise of one of the three stages, played against the defender. */
export function RunScreen({ name, exercise, exercises, ...setting }: Props) {
  const running = useRun(setting);
  const { game, side, run, viewer, taker, over } = running;
  const { position, variation } = viewer;
  const advice = useAdvice(running);
  const slip = useSlip(running);
  const arrival = useArrival<HTMLDivElement>();

  const plan = run.slip || over ? undefined : running.plan.shown;
  const judgement = slip.judgement ?? advice.judgement;
  const troubles = [running.trouble, slip.trouble, advice.trouble];
  const { detour } = run;
  const broken = run.slip && running.plan.next?.why;
  let marks = plan ? planMarks(plan, position) : [];
  if (variation) marks = viewer.marks;
  else if (!taker.draft.option) marks = [...marks, ...advice.marks];

  let tone: "good" | "bad" | undefined;
  if (run.slip) tone = "bad";
  else if (run.method || over) tone = "good";

  return (
    <CoachLayout
      name="puzzle trainer"
      viewer={viewer}
      tone={tone}
      explaining={!!(plan || broken || judgement) || troubles.some(({ problem }) => problem)}
      status={
        <div ref={arrival} tabIndex={-1}>
          <RunStatus running={running} advice={advice} slip={slip.judgement} />
        </div>
      }
      board={<Board position={position} taker={taker} marks={marks} coordinates leaveArrows={!!variation} />}
      under={variation ? <Stepper viewer={viewer} closable={false} /> : <Facts name={name} exercise={exercise} />}
    >
      <Toolbar game={game} exercise={exercise} exercises={exercises} done={!!run.done}>
        <Help running={running} advice={advice} />
      </Toolbar>
      {troubles.map((trouble, index) => (
        <Trouble key={index} {...trouble} />
      ))}
      <div class="explanation trainer-plan" aria-live="polite">
        {plan && <PlanWords game={game} plan={plan} you={side} />}
        {broken && <strong>{t("broke", { rule: t(`broke.${broken}`) })}</strong>}
      </div>
      <TaskReasons solving={{ game, viewer }} tried={judgement && { from: run.pos, judgement }} />
      {detour && !run.slip && (
        <Button icon="undo" onClick={() => running.goBack(detour)}>
          {t("detour.back", { move: moveName(detour.move) })}
        </Button>
      )}
      <div class="card">
        {plan && <PlanKey game={game} plan={plan} />}
        <KindProgress exercise={exercise} exercises={exercises} />
        <MoveList position={position} />
        {run.result && (
          <div class="row">
            <Button icon="analyse" look="small" href={analyseLink(game, run.pos)}>
              {shell("tab.analyse")}
            </Button>
          </div>
        )}
      </div>
    </CoachLayout>
  );
}
