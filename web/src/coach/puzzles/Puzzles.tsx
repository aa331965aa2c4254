import type { ComponentProps } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { mirrorInAddress, type Route } from "../../lib/router";
import { isRecord } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { puzzleLink } from "../links";
import { Trouble } from "../Trouble";
import { useDaily } from "./Daily";
import { Overview } from "./Overview";
import { Solve } from "./Solve";
import type { Puzzle } from "./selection";
import { t } from "./texts";
import { isDate, today } from "./today";
import "./puzzles.css";

const Waiting = (answer: ComponentProps<typeof Trouble>) => (
  <div class="page">
    <Trouble {...answer} />
  </div>
);

/** The puzzle that a link names. The day on which it was opened stays with it, over midnight and over a reload. */
function Linked({ route, puzzles }: { route: Route; puzzles: Puzzle[] }) {
  const { game, params, state } = route;
  const opened = useMemo(() => (isRecord(state) && isDate(state.opened) ? state.opened : today()), [route]);
  const daily = useDaily(game, opened);
  const puzzle = params.id === "daily" ? daily.data : puzzles.find(({ id }) => id === params.id);
  const filter = { grade: params.grade, theme: params.theme };
  useLayoutEffect(() => {
    if (puzzle) mirrorInAddress(puzzleLink(game, { id: puzzle.id, ...filter }), { opened });
  }, [route, puzzle]);

  if (!daily.data) return <Waiting {...daily} />;
  if (!puzzle) {
    return (
      <Message title={t("unknown")}>
        <Button look="primary" href={puzzleLink(game)}>
          {t("all")}
        </Button>
      </Message>
    );
  }
  const dailyOf = puzzle.id === daily.data.id ? opened : undefined;
  return <Solve key={puzzle.id} game={game} puzzle={puzzle} puzzles={puzzles} filter={filter} dailyOf={dailyOf} />;
}

/** The list of puzzles, or the one that the link names. */
export function Puzzles({ route }: { route: Route }) {
  const all = useAnswer<{ puzzles: Puzzle[] }>(`${route.game}/puzzles`, {}, { insist: true });
  if (!all.data) return <Waiting {...all} />;
  const { puzzles } = all.data;
  return route.params.id ? (
    <Linked route={route} puzzles={puzzles} />
  ) : (
    <Overview game={route.game} puzzles={puzzles} />
  );
}
