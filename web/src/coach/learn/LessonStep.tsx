import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../../board/Board";
import { useMoveTaker } from "../../board/useMoveTaker";
import type { GameId } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Status } from "../../ui/GameLayout";
import { Icon } from "../../ui/Icon";
import { CoachLayout } from "../CoachLayout";
import { lessonLink, puzzleLink } from "../links";
import { BreakButton } from "../plan/PlanWords";
import { usePlan } from "../plan/usePlan";
import { HelpButton, moveToExplain, TaskReasons, TaskStatus, toneOf } from "../task/TaskParts";
import { useTask } from "../task/useTask";
import type { Task } from "../types";
import { useArrival } from "../useArrival";
import { useVariation } from "../useVariation";
import { type Lesson, lessonPlanMarks, lessonText, recordFinished, rowMarks, type Step, stepMarks } from "./lessons";
import { t } from "./texts";

interface Props {
  game: GameId;
  lesson: Lesson;
  step: Step;
  /** The lesson after this one. */
  following?: Lesson;
}

/** Where the main button leads, and what it says. */
function wayOn({ game, lesson, step, following }: Props, open: boolean): [link: string, text: string] {
  const next = lesson.steps[lesson.steps.indexOf(step) + 1];
  if (next) return [lessonLink(game, lesson.id, next.id), t(open ? "skip" : "next")];
  if (following) return [lessonLink(game, following.id), t(open ? "skip" : "nextLesson")];
  return [puzzleLink(game), t(open ? "skip" : "toPuzzles")];
}

interface WordsProps extends Props {
  /** The step has a task that isn't solved yet. */
  open?: boolean;
  text: string;
  /** The step's own button. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A step's text, its place in the lesson, and the buttons that lead on. */
function Words({ open = false, text, action, children, ...props }: WordsProps) {
  const { game, lesson, step } = props;
  const place = lesson.steps.indexOf(step);
  const previous = lesson.steps[place - 1];
  const [link, label] = wayOn(props, open);
  const words = useArrival<HTMLParagraphElement>();

  return (
    <>
      <div class="card lesson-card">
        <div class="lesson-head">
          <a class="lesson-back" href={lessonLink(game)}>
            <Icon name="learn" />
            {t("all")}
          </a>
          <nav class="lesson-steps" aria-label={t("steps")}>
            {lesson.steps.map(({ id }, index) => (
              <a
                key={id}
                href={lessonLink(game, lesson.id, id)}
                class={index < place ? "passed" : undefined}
                aria-label={t("step", { n: index + 1, total: lesson.steps.length })}
                aria-current={index === place && "step"}
              >
                <span />
              </a>
            ))}
          </nav>
        </div>
        <h2>{lessonText(game, lesson.id, "title")}</h2>
        <p class="lesson-text" ref={words} tabIndex={-1} aria-live="polite">
          {text}
        </p>
        {children}
      </div>
      <div class="lesson-buttons">
        <Button
          icon="back"
          look="icon-only"
          href={previous ? lessonLink(game, lesson.id, previous.id) : lessonLink(game)}
        >
          {t("back")}
        </Button>
        {action}
        <Button look={open ? "quiet onward" : "accent onward"} href={link}>
          {label}
        </Button>
      </div>
    </>
  );
}

/** A step that plays some moves on the board, and then marks what its text is about. */
function Showing(props: Props) {
  const { game, lesson, step } = props;
  const viewer = useVariation(game, step.pos);
  const { position } = viewer;
  const play = () => viewer.show({ title: step.id, from: step.pos, moves: step.play }, 0, true);
  useLayoutEffect(play, []);
  // The board takes no move, but a screen reader can walk over it, and hears each move that is played.
  const taker = useMoveTaker(position, undefined);
  const ended = viewer.ready && viewer.count === step.play.length;
  const place = t("step", { n: lesson.steps.indexOf(step) + 1, total: lesson.steps.length });
  const { plan } = usePlan(game, !!step.plan && step.pos);
  const marks = [
    ...(ended ? stepMarks(step, position) : rowMarks(step, position)),
    ...(viewer.current ? lessonPlanMarks(step, plan, position) : []),
  ];

  return (
    <CoachLayout
      name="lesson"
      viewer={viewer}
      status={<Status game={game} headline={lessonText(game, lesson.id, "title")} detail={place} />}
      board={<Board position={position} taker={taker} marks={marks} coordinates />}
    >
      <Words
        {...props}
        text={lessonText(game, lesson.id, step.id)}
        action={
          step.play.length > 0 ? (
            <Button icon="reset" onClick={play}>
              {t("replay")}
            </Button>
          ) : (
            plan && <BreakButton game={game} pos={step.pos} />
          )
        }
      />
    </CoachLayout>
  );
}

/** A step in which the reader finds the moves. */
function Asking({ task, ...props }: Props & { task: Task }) {
  const { game, lesson, step } = props;
  const last = step === lesson.steps.at(-1);
  const solving = useTask({
    game,
    pos: step.pos,
    task,
    path: `${game}/lessons/${lesson.id}/${step.id}/attempt`,
    onSolved: () => last && recordFinished(game, lesson.id),
  });
  const { viewer, taker } = solving;
  const solved = solving.phase === "solved";
  const untouched = solving.shown === step.pos && !solving.hint && !viewer.variation && !taker.draft.option;
  const { plan } = usePlan(game, solved && !!step.plan && solving.shown);
  const news = plan ? lessonPlanMarks(step, plan, viewer.position) : solving.marks;
  const marks =
    untouched && viewer.ready ? stepMarks(step, viewer.position) : [...rowMarks(step, viewer.position), ...news];

  return (
    <CoachLayout
      name="lesson"
      viewer={viewer}
      tone={toneOf(solving)}
      status={<TaskStatus solving={solving} praise={last ? t("finished") : undefined} />}
      board={<Board position={viewer.position} taker={taker} marks={marks} coordinates />}
    >
      <Words
        {...props}
        open={!solved}
        text={solved ? lessonText(game, lesson.id, step.id, "done") : lessonText(game, lesson.id, step.id)}
        action={solved ? plan && <BreakButton game={game} pos={solving.shown} /> : <HelpButton solving={solving} />}
      >
        {!solved && <TaskReasons solving={solving} tried={moveToExplain(solving)} />}
      </Words>
    </CoachLayout>
  );
}

export function LessonStep(props: Props) {
  const { task } = props.step;
  return task ? <Asking {...props} task={task} /> : <Showing {...props} />;
}
