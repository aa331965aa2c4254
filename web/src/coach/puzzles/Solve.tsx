import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { useAnswer } from "../../lib/answers";
import type { GameId } from "../../lib/types";
import { ShareButton } from "../../play/share/ShareButton";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { CoachLayout } from "../CoachLayout";
import { analyseLink, puzzleLink } from "../links";
import { Meter } from "../Meter";
import { reasonAlong } from "../marks";
import { Stepper } from "../Stepper";
import { Trouble } from "../Trouble";
import { HelpButton, moveToExplain, TaskReasons, TaskStatus, toneOf } from "../task/TaskParts";
import { type Solving, type Tried, useTask } from "../task/useTask";
import type { Hint } from "../types";
import { useArrival } from "../useArrival";
import { Grade, gradeName, themeName } from "./labels";
import { isSolved, recordSolved, recordStumble, streakOf, useProgress } from "./progress";
import { countSolved, type Filter, matching, nextPuzzle, type Puzzle } from "./selection";
import { t } from "./texts";
import { dayName, useToday } from "./today";

/** Plays the rest of the solution on the board, once it has been asked for and has come. */
function useSolution({ game, task, phase, turn, viewer, tryAgain }: Solving, onShown: () => void) {
  const [wantedFor, setWantedFor] = useState<string>();
  const [shown, setShown] = useState<Tried>();
  if (wantedFor && phase !== "open") setWantedFor(undefined);
  const answer = useAnswer<Hint>(wantedFor === turn && `${game}/hint`, { pos: turn });
  useLayoutEffect(() => {
    if (!answer.data) return;
    const { line, reasons } = answer.data.move;
    const moves = task.goal === "win" ? line : line.slice(0, 1);
    viewer.show({ title: t("solution"), from: turn, moves, reason: reasonAlong(reasons, moves) }, 0, true);
    onShown();
    setWantedFor(undefined);
    setShown({ from: turn, judgement: answer.data.move });
  }, [answer.data]);
  if (shown && !viewer.variation) setShown(undefined);
  return {
    ...answer,
    /** The solution's first move, for as long as it stays on the board. */
    shown,
    ask() {
      tryAgain();
      setWantedFor(turn);
      if (answer.problem) answer.retry();
    },
  };
}

interface Props {
  game: GameId;
  puzzle: Puzzle;
  puzzles: Puzzle[];
  filter: Filter;
  /** The date whose daily puzzle it is, if it is one. */
  dailyOf?: string;
}

export function Solve({ game, puzzle, puzzles, filter, dailyOf }: Props) {
  const { id, pos, grade } = puzzle;
  const progress = useProgress(game);
  const [solvedBefore] = useState(isSolved(progress.results[id]));
  const onStumble = () => recordStumble(game, id);
  const solving = useTask({
    game,
    pos,
    task: puzzle,
    path: `${game}/puzzles/${id}/attempt`,
    onSolved: () => recordSolved(game, id, dailyOf),
    onStumble,
  });
  const solution = useSolution(solving, onStumble);
  const arrival = useArrival<HTMLDivElement>();
  const { viewer, phase } = solving;
  const solved = phase === "solved";
  const explained = solution.shown ?? moveToExplain(solving);

  let praise = t(progress.results[id] === "clean" && !solvedBefore ? "praise.clean" : "praise");
  const streak = streakOf(progress, useToday());
  if (dailyOf && streak > 0) praise = t("streak", { n: streak });
  const themes = puzzle.themes.filter(themeName);
  const series = (filter.theme && themeName(filter.theme)) || gradeName(grade);
  const pool = matching(puzzles, filter.theme ? { theme: filter.theme } : { grade });
  const next = nextPuzzle(puzzles, progress, filter, id);

  return (
    <CoachLayout
      name="puzzle"
      viewer={viewer}
      tone={toneOf(solving)}
      explaining={!!solution.problem || (!!explained && !solution.shown && !solved)}
      status={
        <div ref={arrival} tabIndex={-1}>
          <TaskStatus solving={solving} praise={praise} />
        </div>
      }
      board={
        <Board
          position={viewer.position}
          taker={solving.taker}
          marks={solving.marks}
          coordinates
          leaveArrows={!!viewer.variation}
        />
      }
      under={
        viewer.variation ? (
          <Stepper viewer={viewer} closable={solved} />
        ) : (
          <p class="puzzle-facts">
            {dailyOf && <strong>{`${t("daily")} · ${dayName(dailyOf)}`}</strong>}
            <Grade grade={grade} />
            {solvedBefore && <span>{t("solvedBefore")}</span>}
          </p>
        )
      }
    >
      <div class="toolbar">
        <Button icon="puzzles" href={puzzleLink(game)}>
          {t("list")}
        </Button>
        <HelpButton solving={solving} />
        <Button icon="eye" unavailable={solved || phase === "checking"} onClick={solution.ask}>
          {t("solution")}
        </Button>
        <Button
          icon="forward"
          look={solved ? "accent" : ""}
          href={puzzleLink(game, next && { id: next.id, ...filter })}
        >
          {t(solved ? "next" : "skip")}
        </Button>
      </div>
      <Trouble {...solution} />
      <TaskReasons solving={solving} tried={explained} />
      <div class="card">
        <div>
          <h2 class="caption">{series}</h2>
          <Meter done={countSolved(pool, progress)} total={pool.length} />
        </div>
        {solved && themes.length > 0 && (
          <div>
            <h2 class="caption">{t("themes")}</h2>
            <p class="row">
              {themes.map((theme) => (
                <Button
                  key={theme}
                  look="small"
                  href={puzzleLink(game, { id: nextPuzzle(puzzles, progress, { theme }, id)?.id, theme })}
                >
                  {themeName(theme)}
                </Button>
              ))}
            </p>
          </div>
        )}
        <div class="row spread">
          <CopyButton look="quiet small" text={new URL(puzzleLink(game, { id }), location.href).href}>
            {shell("play.share")}
          </CopyButton>
          <ShareButton game={game} pos={pos} puzzle={id} />
          {(solved || progress.results[id]) && (
            <Button icon="analyse" look="small" href={analyseLink(game, pos)}>
              {shell("tab.analyse")}
            </Button>
          )}
        </div>
      </div>
    </CoachLayout>
  );
}
