import { useAnswer } from "../../lib/answers";
import type { Route } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { puzzleLink } from "../links";
import { Trouble } from "../Trouble";
import { Overview } from "./Overview";
import { dateOf } from "./progress";
import { Solve } from "./Solve";
import type { Puzzle } from "./selection";
import { t } from "./texts";
import "./puzzles.css";

/** The list of puzzles, or the one that the link names. */
export function Puzzles({ route: { game, params } }: { route: Route }) {
  const all = useAnswer<{ puzzles: Puzzle[] }>(`${game}/puzzles`);
  const daily = useAnswer<Puzzle>(`${game}/puzzles/daily`, { date: dateOf() });
  if (!all.data || !daily.data) {
    return (
      <div class="page">
        <Trouble {...(all.problem ? all : daily)} />
      </div>
    );
  }

  const { puzzles } = all.data;
  if (!params.id) return <Overview game={game} puzzles={puzzles} daily={daily.data} />;
  const puzzle = params.id === "daily" ? daily.data : puzzles.find(({ id }) => id === params.id);
  if (!puzzle) {
    return (
      <Message title={t("unknown")}>
        <Button look="primary" href={puzzleLink(game)}>
          {t("all")}
        </Button>
      </Message>
    );
  }
  const filter = { grade: params.grade, theme: params.theme };
  return (
    <Solve
      key={puzzle.id}
      game={game}
      puzzle={puzzle}
      puzzles={puzzles}
      filter={filter}
      isDaily={puzzle.id === daily.data.id}
    />
  );
}
