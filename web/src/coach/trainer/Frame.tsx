// What the screens of all the trainer's exercises share.

import type { ComponentChildren } from "preact";
import { navigate } from "../../lib/router";
import type { GameId } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Meter } from "../Meter";
import { type Exercise, following, trainerLink } from "./agenda";
import { StandingTag, whenText } from "./Standing";
import { t } from "./texts";

interface Props {
  game: GameId;
  exercise: Exercise;
  exercises: Exercise[];
}

/** `children` is the button that helps. */
export function Toolbar({
  game,
  exercise,
  exercises,
  done,
  children,
}: Props & { done: boolean; children: ComponentChildren }) {
  return (
    <div class="toolbar">
      <Button icon="learn" href={trainerLink(game)}>
        {t("list")}
      </Button>
      {children}
      <Button icon="reset" onClick={() => navigate(trainerLink(game, exercise), { replace: true })}>
        {t("restart")}
      </Button>
      <Button icon="forward" look={done ? "accent" : ""} href={trainerLink(game, following(exercises, exercise))}>
        {t(done ? "next" : "skip")}
      </Button>
    </div>
  );
}

/** The line under the board: which exercise this is, and how it stands. */
export function Facts({ name, exercise }: { name: string; exercise: Exercise }) {
  return (
    <p class="trainer-facts">
      <strong>{name}</strong>
      <StandingTag standing={exercise.standing} />
      {exercise.due && exercise.standing !== "due" && <span>{t("back", { when: whenText(exercise.due) })}</span>}
    </p>
  );
}

/** How many of some exercises are mastered. */
export const Mastery = ({ exercises }: { exercises: Exercise[] }) => (
  <Meter done={exercises.filter(({ standing }) => standing === "mastered").length} total={exercises.length} />
);

export function KindProgress({ exercise: { kind }, exercises }: Omit<Props, "game">) {
  return (
    <div>
      <h2 class="caption">{t(`title.${kind}`)}</h2>
      <Mastery exercises={exercises.filter((one) => one.kind === kind)} />
    </div>
  );
}
