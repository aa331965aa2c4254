import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { standardOf } from "../board/games";
import { useLevels, useRoster } from "../board/levels";
import { problemText } from "../board/words";
import { analyseLink, puzzleLink } from "../coach/links";
import { today } from "../coach/puzzles/today";
import { HelpButton, TaskStatus, toneOf } from "../coach/task/TaskParts";
import { useTask } from "../coach/task/useTask";
import { t as coach } from "../coach/texts";
import type { Task } from "../coach/types";
import { useAnswer } from "../lib/answers";
import { START, usePosition } from "../lib/positions";
import { playLink, type Route } from "../lib/router";
import type { GameId } from "../lib/types";
import { Button } from "../ui/Button";
import { Status } from "../ui/GameLayout";
import { EmbedLayout, Refusal } from "./EmbedLayout";
import { t } from "./texts";

/** One of our puzzles, which has an id, or the task that the solver set in some position. */
type Posed = Task & { pos: string; id?: string };

function Solving({ game, task, onRestart }: { game: GameId; task: Posed; onRestart(): void }) {
  const { id, pos, side, goal, moves } = task;
  const query = { start: pos, goal, moves };
  const solving = useTask({ game, pos, task, path: `${game}/task/attempt`, query, onSolved() {} });
  const strongest = useLevels(game).at(-1);
  const solved = solving.phase === "solved";
  // The analysis board would give the answer away.
  const ofPosition = solved ? analyseLink(game, pos) : playLink(game, { pos, side, level: strongest });
  return (
    <EmbedLayout
      tone={toneOf(solving)}
      status={<TaskStatus solving={solving} />}
      board={<Board position={solving.viewer.position} taker={solving.taker} marks={solving.marks} coordinates />}
      full={id ? puzzleLink(game, { id }) : ofPosition}
    >
      {solved ? (
        <Button icon="reset" onClick={onRestart}>
          {t("restart")}
        </Button>
      ) : (
        <HelpButton solving={solving} />
      )}
    </EmbedLayout>
  );
}

/** The board, for as long as the solver looks for its goal. */
function Waiting({ game, pos }: { game: GameId; pos: string }) {
  const { position } = usePosition(game, pos);
  return (
    <EmbedLayout
      status={<Status game={game} headline={coach("thinking")} waiting />}
      board={<Board position={position} coordinates />}
      full={playLink(game, { pos })}
    />
  );
}

export function EmbeddedPuzzle({ route: { game, params } }: { route: Route }) {
  const { id, pos = START } = params;
  const [date] = useState(today);
  const path = id ? `${game}/puzzles/${encodeURIComponent(id)}` : `${game}/task`;
  // On a large board the search for a goal might never end, and would keep the reader's device busy.
  const roster = useRoster(game);
  const solvable = game === standardOf(game) || (!!roster && !roster.estimates);
  const { data, problem, retry } = useAnswer<Posed>(solvable && path, id ? { date } : { pos });
  const [round, setRound] = useState(0);
  if (roster?.estimates) return <Refusal game={game}>{t("tooLarge")}</Refusal>;
  if (data) return <Solving key={round} game={game} task={data} onRestart={() => setRound(round + 1)} />;
  if (!problem) return <Waiting game={game} pos={pos} />;
  const linksFault = problem.status >= 400 && problem.status < 500;
  return (
    <Refusal game={game} onRetry={linksFault ? undefined : retry}>
      {problem.status === 404 ? t("noPuzzle") : problemText(problem)}
    </Refusal>
  );
}
