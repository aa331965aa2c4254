import { useAnswer } from "../../lib/answers";
import type { Route } from "../../lib/router";
import { useStore } from "../../lib/store";
import type { GameId } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { Icon } from "../../ui/Icon";
import { Diagram } from "../Diagram";
import { lessonLink } from "../links";
import { Meter } from "../Meter";
import { lineMarks } from "../marks";
import { extend } from "../notation";
import { usePlan } from "../plan/usePlan";
import { Trouble } from "../Trouble";
import { Entry } from "../trainer/Entry";
import { LessonStep } from "./LessonStep";
import { findStep, finished, type Lesson, lessonPlanMarks, lessonText, type Step } from "./lessons";
import { t } from "./texts";
import "./learn.css";

function PlanCover({ game, step }: { game: GameId; step: Step }) {
  const { plan } = usePlan(game, step.pos);
  return (
    <div aria-hidden="true">
      <Diagram game={game} pos={step.pos} marks={(position) => lessonPlanMarks(step, plan, position)} />
    </div>
  );
}

/** A lesson's plan, or else the board that has the most lines to show, or else the first that marks a cell. */
function Cover({ game, lesson: { steps } }: { game: GameId; lesson: Lesson }) {
  const planned = steps.findLast(({ plan, stop, task }) => plan && !stop && !task);
  if (planned) return <PlanCover game={game} step={planned} />;
  const most = Math.max(1, ...steps.map(({ lines }) => lines.length));
  const step =
    steps.findLast(({ lines, task }) => lines.length === most && !task) ?? steps.find(({ cells }) => cells.length > 0);
  if (!step) return null;
  const rings = step.cells.map((at) => ({ kind: "ring", at, tone: "hint" }) as const);
  const marks = [...lineMarks(step.lines, "hint"), ...rings];
  return (
    <div aria-hidden="true">
      <Diagram game={game} pos={extend(step.pos, step.play)} marks={() => marks} />
    </div>
  );
}

function Contents({ game, lessons }: { game: GameId; lessons: Lesson[] }) {
  const done = useStore(finished)[game] ?? [];
  const remaining = lessons.filter(({ id }) => !done.includes(id));
  const [next] = remaining;
  return (
    <div class="page contents">
      <div class="contents-head">
        <div>
          <h2>{lessonText(game, "title")}</h2>
          <p class="muted">{lessonText(game, "about")}</p>
        </div>
        <Meter done={lessons.length - remaining.length} total={lessons.length} />
        {next && (
          <Button look="primary" href={lessonLink(game, next.id)}>
            {t(remaining.length < lessons.length ? "continue" : "begin")}
          </Button>
        )}
      </div>
      <Entry game={game} />
      <ol class="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <a class="tile" href={lessonLink(game, lesson.id)}>
              <Cover game={game} lesson={lesson} />
              <div>
                <p class="lesson-number">
                  {t("lesson", { n: index + 1 })}
                  {done.includes(lesson.id) && (
                    <span class="lesson-done">
                      <Icon name="check" />
                      {t("done")}
                    </span>
                  )}
                </p>
                <h3>{lessonText(game, lesson.id, "title")}</h3>
                <p class="muted small">{lessonText(game, lesson.id, "about")}</p>
              </div>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The list of lessons, or the step of one that the link names. */
export function Learn({ route: { game, params } }: { route: Route }) {
  const answer = useAnswer<{ lessons: Lesson[] }>(`${game}/lessons`, {}, { insist: true });
  if (!answer.data) {
    return (
      <div class="page">
        <Trouble {...answer} />
      </div>
    );
  }

  const { lessons } = answer.data;
  if (!params.lesson) return <Contents game={game} lessons={lessons} />;
  const { lesson, step } = findStep(lessons, params);
  if (!lesson || !step) {
    return (
      <Message title={t("unknown")}>
        <Button look="primary" href={lessonLink(game)}>
          {t("all")}
        </Button>
      </Message>
    );
  }
  return (
    <LessonStep
      key={`${lesson.id} ${step.id}`}
      game={game}
      lesson={lesson}
      step={step}
      following={lessons[lessons.indexOf(lesson) + 1]}
    />
  );
}
