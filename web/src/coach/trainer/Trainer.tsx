import { useAnswer } from "../../lib/answers";
import { START } from "../../lib/positions";
import type { Route } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { Trouble } from "../Trouble";
import { trainerLink } from "./agenda";
import { MistakeScreen } from "./MistakeScreen";
import { exerciseName, Overview } from "./Overview";
import { useProgress } from "./progress";
import { RunScreen } from "./RunScreen";
import { t } from "./texts";
import type { Course } from "./types";
import { useAgenda } from "./useAgenda";
import "./trainer.css";

function Screen({ route, course }: { route: Route; course: Course }) {
  const { game, params } = route;
  const exercises = useAgenda(game, course);
  const { mistakes } = useProgress(game);
  if (!params.kind) return <Overview game={game} course={course} exercises={exercises} />;

  const exercise = exercises.find(({ kind, key }) => kind === params.kind && key === params.id);
  if (exercise) {
    const { kind, key } = exercise;
    const shared = { route, exercise, exercises, name: exerciseName(course, exercises, exercise) };
    const mistake = mistakes[key];
    if (kind !== "mistake") {
      const start = kind === "game" ? undefined : course[kind].find((drill) => drill.key === key)?.pos;
      return <RunScreen {...shared} course={course} stage={kind} id={key} start={start ?? START} />;
    }
    if (mistake) return <MistakeScreen {...shared} mistake={mistake} />;
  }
  return (
    <Message title={t("unknown")}>
      <Button look="primary" href={trainerLink(game)}>
        {t("title")}
      </Button>
    </Message>
  );
}

/** The trainer's overview, or the exercise that the link names. Each navigation starts afresh. */
export function Trainer({ route }: { route: Route }) {
  const answer = useAnswer<Course>(`${route.game}/trainer`);
  if (answer.data) return <Screen key={route} route={route} course={answer.data} />;
  return (
    <div class="page">
      <Trouble {...answer} />
    </div>
  );
}
