import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMoveTaker } from "../../board/useMoveTaker";
import { useAnswer } from "../../lib/answers";
import { problemOf, request } from "../../lib/api";
import { sleep } from "../../lib/patience";
import { fetchPosition } from "../../lib/positions";
import type { LinkParams } from "../../lib/router";
import { playSound } from "../../lib/sound";
import type { GameId, Position, Problem } from "../../lib/types";
import { hintMarks, MOVE_STEP } from "../hint/advice";
import { reasonAlong, reasonInSight, reasonMarks } from "../marks";
import { t } from "../texts";
import type { Attempt, Hint, Judgement, Task } from "../types";
import { pauseAfter, useVariation, type Variation } from "../useVariation";

/** A move of the reader's, and the position that it was made in. */
export interface Tried {
  from: string;
  judgement: Judgement;
}

interface State {
  phase: "open" | "checking" | "failed" | "solved";
  /** Where the reader is, or last was, to move. */
  turn: string;
  /** What is on the board, unless a variation is. */
  shown: string;
  movesLeft: number;
  hintStep: number;
  /** The first right move, whose reasons are the point of the task. */
  key?: Tried;
  wrong?: Tried;
  /** Why the last move could not be marked. */
  problem?: Problem;
}

export interface TaskSetting {
  game: GameId;
  pos: string;
  task: Task;
  /** The route that marks a move. */
  path: string;
  query?: LinkParams;
  onSolved(): void;
  /** The reader made a wrong move, or was given a hint. */
  onStumble?(): void;
}

/** What is said about a wrong move must not give the right one away. */
export function withoutAnswer(judgement: Judgement): Judgement {
  const reasons = judgement.reasons.filter(({ by, code }) => by !== "better" && code !== "left_centre");
  return { ...judgement, reasons };
}

/** A wrong move and best play after it, with the reason that comes up on the way. */
export function refutationOf(from: string, { move, refutation }: Attempt, { reasons }: Judgement): Variation {
  const moves = [move.move, ...refutation];
  return { title: t("task.refutation"), from, moves, reason: reasonAlong(reasons, moves) };
}

/** Runs one puzzle, or one task of a lesson. The component that uses it must be mounted afresh for each. */
export function useTask({ game, pos, task, path, query, onSolved, onStumble }: TaskSetting) {
  const [state, setState] = useState<State>({
    phase: "open",
    turn: pos,
    shown: pos,
    movesLeft: task.moves,
    hintStep: 0,
  });
  const { phase, turn, hintStep } = state;
  const change = (changes: Partial<State>) => setState((old) => ({ ...old, ...changes }));
  const viewer = useVariation(game, state.shown);
  const { position, variation } = viewer;

  const alive = useRef(new AbortController());
  useLayoutEffect(() => () => alive.current.abort(), []);

  async function mark(move: string, signal: AbortSignal) {
    const landed = sleep(pauseAfter());
    const attempt = await request<Attempt>(path, { query: { ...query, pos: turn, move }, signal });
    const key = state.key ?? { from: turn, judgement: attempt.move };
    if (attempt.status === "correct") {
      await Promise.all([fetchPosition(game, attempt.pos, signal), landed]);
      change({ phase: "open", turn: attempt.pos, shown: attempt.pos, movesLeft: attempt.moves_left ?? 1, key });
    } else if (attempt.status === "solved") {
      playSound("end", 0.3);
      change({ phase: "solved", key });
      onSolved();
    } else {
      playSound("refuse", 0.3);
      const judgement = withoutAnswer(attempt.move);
      change({ phase: "failed", wrong: { from: turn, judgement } });
      viewer.show(refutationOf(turn, attempt, judgement), 1, true);
      onStumble?.();
    }
  }

  function play(next: Position, move: string) {
    const { signal } = alive.current;
    change({ phase: "checking", shown: next.pos, hintStep: 0, problem: undefined });
    mark(move, signal).catch(
      (error) => signal.aborted || change({ phase: "open", shown: turn, problem: problemOf(error) }),
    );
  }

  const taker = useMoveTaker(position, phase === "open" && viewer.ready && !variation ? play : undefined);
  const answer = useAnswer<Hint>(hintStep > 0 && `${game}/hint`, { pos: turn });
  const hint = answer.data;
  useLayoutEffect(() => {
    if (hint) onStumble?.();
  }, [hint]);

  // A task of one move ends on the board that its reason is about.
  const drawn = phase === "solved" && state.key?.from === turn ? reasonInSight(state.key.judgement, 1) : undefined;
  let marks = viewer.marks;
  if (!variation && viewer.ready) {
    if (hint && !taker.draft.option) marks = hintMarks(hint, hintStep, position);
    else if (drawn && position.result === "ongoing") marks = reasonMarks(drawn, position);
  }

  function tryAgain() {
    viewer.close();
    change({ phase: "open", shown: turn, wrong: undefined, problem: undefined });
  }

  return {
    ...state,
    game,
    task,
    viewer,
    taker,
    marks,
    drawn,
    hint,
    hintProblem: answer.problem,
    tryAgain,
    canHint: (phase === "open" || phase === "failed") && (hintStep < MOVE_STEP || !!answer.problem),
    askForHint() {
      tryAgain();
      if (answer.problem) answer.retry();
      else change({ hintStep: hintStep + 1 });
    },
  };
}

export type Solving = ReturnType<typeof useTask>;
