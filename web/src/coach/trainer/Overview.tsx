import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Mark } from "../../board/Marks";
import { gameName, sideName } from "../../board/words";
import { language } from "../../lib/i18n";
import type { GameId, Position } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Diagram } from "../Diagram";
import { useArrival } from "../useArrival";
import { type Exercise, isOwed, mostUrgent, trainerLink, URGENCY } from "./agenda";
import { Mastery } from "./Frame";
import { forgetProgress, STAGES } from "./progress";
import { STANDING_SIGNS, STANDING_TONES, StandingSign, StandingTag, whenText } from "./Standing";
import { t } from "./texts";
import type { Course } from "./types";

interface Props {
  game: GameId;
  course: Course;
  exercises: Exercise[];
}

const ofKind = (exercises: Exercise[], kind: Exercise["kind"]) => exercises.filter((one) => one.kind === kind);

const repliesOf = ({ replies }: Course, { key }: Exercise) => replies.find((reply) => reply.key === key)?.moves ?? [];

/** A whole game goes by its first reply, and anything else by its number. */
const shortName = (course: Course, exercises: Exercise[], exercise: Exercise) =>
  exercise.kind === "game"
    ? new Intl.ListFormat(language(), { type: "disjunction" }).format(repliesOf(course, exercise))
    : String(ofKind(exercises, exercise.kind).indexOf(exercise) + 1);

export const exerciseName = (course: Course, exercises: Exercise[], exercise: Exercise) =>
  t(`name.${exercise.kind}`, { name: shortName(course, exercises, exercise) });

/** The board after the learner's first move, with each reply's standing where its piece would go. */
function ReplyMap({ game, course, exercises }: Props) {
  const marks = ({ options }: Position) =>
    exercises.flatMap((exercise) =>
      repliesOf(course, exercise).map((move): Mark => {
        const { standing } = exercise;
        const at = options.find((option) => option.move === move)?.to ?? move;
        const tone = STANDING_TONES[standing];
        if (standing === "new") return { kind: "label", at, text: move, tone };
        return { kind: "label", at, text: `${move} ${STANDING_SIGNS[standing]}`, tone, strong: true };
      }),
    );
  return (
    <div class="reply-map" aria-hidden="true">
      <Diagram game={game} pos={course.stem} marks={marks} />
    </div>
  );
}

function Group({ kind, children, ...props }: Props & { kind: Exercise["kind"]; children?: ComponentChildren }) {
  const { game, course } = props;
  const exercises = ofKind(props.exercises, kind);
  const stage = kind === "mistake" ? 0 : STAGES.indexOf(kind) + 1;
  return (
    <section class={`card trainer-group trainer-${kind}`}>
      {children}
      <div class="trainer-words">
        <div>
          {stage > 0 && <p class="caption">{t("stage", { n: stage })}</p>}
          <h3>{t(`title.${kind}`)}</h3>
          <p class="muted small">{t(exercises.length > 0 ? `about.${kind}` : "mistake.none")}</p>
        </div>
        {exercises.length > 0 && (
          <>
            <Mastery exercises={exercises} />
            <ul class="exercises">
              {exercises.map((exercise) => (
                <li key={exercise.key}>
                  <a
                    class={`tone-${STANDING_TONES[exercise.standing]} ${exercise.standing}`}
                    href={trainerLink(game, exercise)}
                    aria-label={`${exerciseName(course, exercises, exercise)}: ${t(`standing.${exercise.standing}`)}`}
                  >
                    {shortName(course, exercises, exercise)}
                    {exercise.standing !== "new" && <StandingSign standing={exercise.standing} />}
                  </a>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </section>
  );
}

/** What is due, the three stages with the map of first replies, and the learner's own mistakes. */
export function Overview(props: Props) {
  const { game, course, exercises } = props;
  const [resetting, setResetting] = useState(false);
  const arrival = useArrival<HTMLDivElement>();
  const owed = exercises.filter(isOwed);
  const dues = exercises.flatMap(({ due }) => due ?? []);
  let agenda = dues.length > 0 ? t("nothingOwed", { when: whenText(Math.min(...dues)) }) : "";
  if (owed.length > 0) agenda = t("owed", { n: owed.length });

  return (
    <div class="page trainer-overview">
      <div class="trainer-head">
        <div ref={arrival} tabIndex={-1}>
          <h2>{t("title")}</h2>
          <p class="muted">{t("about", { side: sideName(game, course.side) })}</p>
        </div>
        <div class="row">
          <Button look="primary" href={trainerLink(game, mostUrgent(exercises))}>
            {t(dues.length > 0 ? "continue" : "begin")}
          </Button>
          <p class={owed.length > 0 ? "small owed" : "muted small"}>{agenda}</p>
        </div>
      </div>
      <Group {...props} kind="finish" />
      <Group {...props} kind="reach" />
      <Group {...props} kind="game">
        <ReplyMap {...props} exercises={ofKind(exercises, "game")} />
      </Group>
      <Group {...props} kind="mistake" />
      <div class="trainer-foot muted small">
        <p class="row">
          {URGENCY.filter((standing) => standing !== "new").map((standing) => (
            <StandingTag key={standing} standing={standing} />
          ))}
        </p>
        <p>
          {t("kept")}{" "}
          {dues.length > 0 && (
            <button type="button" class="text-button" onClick={() => setResetting(true)}>
              {shell("score.reset")}
            </button>
          )}
        </p>
      </div>
      {resetting && (
        <Confirm
          title={t("reset.title")}
          action={shell("score.reset")}
          onConfirm={() => forgetProgress(game)}
          onClose={() => setResetting(false)}
        >
          {t("reset.text", { game: gameName(game) })}
        </Confirm>
      )}
    </div>
  );
}
