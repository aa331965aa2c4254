import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { mirrorInAddress, navigate, type Route } from "../../lib/router";
import { isRecord } from "../../lib/storage";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { CoachLayout } from "../CoachLayout";
import { Chips, fill } from "../explain/Chips";
import { analyseLink } from "../links";
import { Stepper } from "../Stepper";
import { HelpButton, moveToExplain, TaskReasons, TaskStatus, toneOf } from "../task/TaskParts";
import { useTask } from "../task/useTask";
import { useArrival } from "../useArrival";
import { type Exercise, following, trainerLink } from "./agenda";
import { Facts, KindProgress, Toolbar } from "./Frame";
import { cardId, type Mistake, removeMistake } from "./progress";
import { grade } from "./schedule";
import { t } from "./texts";

interface Props {
  route: Route;
  name: string;
  mistake: Mistake;
  exercise: Exercise;
  exercises: Exercise[];
}

/** The position before one of the learner's own deciding moves, as a puzzle. */
export function MistakeScreen({ route: { game, state }, name, mistake, exercise, exercises }: Props) {
  const { pos, side, goal, move } = mistake;
  // A try counts once, even over a reload.
  const [tried] = useState(() => ({ result: isRecord(state) ? state.result : undefined }));
  function count(result: "clean" | "helped") {
    if (tried.result) return;
    tried.result = result;
    grade(game, cardId("mistake", exercise.key), result === "clean");
    mirrorInAddress(trainerLink(game, exercise), tried);
  }
  const solving = useTask({
    game,
    pos,
    task: { side, goal, moves: 1 },
    path: `${game}/task/attempt`,
    query: { start: pos, goal },
    onSolved: () => count("clean"),
    onStumble: () => count("helped"),
  });
  const { viewer, taker, marks } = solving;
  const arrival = useArrival<HTMLDivElement>();
  const solved = solving.phase === "solved";
  const explained = moveToExplain(solving);

  function remove() {
    navigate(trainerLink(game, following(exercises, exercise)), { replace: true });
    removeMistake(game, exercise.key);
  }

  return (
    <CoachLayout
      name="puzzle trainer"
      viewer={viewer}
      tone={toneOf(solving)}
      explaining={!!explained && !solved}
      status={
        <div ref={arrival} tabIndex={-1}>
          <TaskStatus solving={solving} praise={t(tried.result === "clean" ? "result.clean" : "result.helped")} />
        </div>
      }
      board={
        <Board position={viewer.position} taker={taker} marks={marks} coordinates leaveArrows={!!viewer.variation} />
      }
      under={
        viewer.variation ? <Stepper viewer={viewer} closable={solved} /> : <Facts name={name} exercise={exercise} />
      }
    >
      <Toolbar game={game} exercise={exercise} exercises={exercises} done={solved}>
        <HelpButton solving={solving} />
      </Toolbar>
      <TaskReasons solving={solving} tried={explained} />
      <div class="card">
        <p>{fill(t("mistake.played"), { move: <Chips game={game} side={side} moves={[move]} /> })}</p>
        <KindProgress exercise={exercise} exercises={exercises} />
        <div class="row spread">
          <Button icon="close" look="quiet small" onClick={remove}>
            {t("mistake.remove")}
          </Button>
          {!!tried.result && (
            <Button icon="analyse" look="small" href={analyseLink(game, pos)}>
              {shell("tab.analyse")}
            </Button>
          )}
        </div>
      </div>
    </CoachLayout>
  );
}
