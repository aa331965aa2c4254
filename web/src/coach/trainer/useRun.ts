import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useMoveTaker } from "../../board/useMoveTaker";
import { useAnswer } from "../../lib/answers";
import { sleep } from "../../lib/patience";
import { fetchPosition, posAfter, usePosition } from "../../lib/positions";
import { mirrorInAddress, type Route } from "../../lib/router";
import { playSound } from "../../lib/sound";
import { useWork } from "../../lib/useWork";
import { isSameMove } from "../notation";
import { pauseAfter, useVariation } from "../useVariation";
import { trainerLink } from "./agenda";
import { type Card, cardId, progressOf, type Stage, useProgress } from "./progress";
import { chooseDefence, repertoireOf, suggestion } from "./repertoire";
import { type Run, runIn } from "./run";
import { grade } from "./schedule";
import type { Choice, Course, Turn } from "./types";
import { useCarriedPlan } from "./useCarriedPlan";

export interface Setting {
  route: Route;
  course: Course;
  stage: Stage;
  /** That of the drill's position, or of the first reply in a whole game. */
  id: string;
  start: string;
}

/** Plays one exercise against the defender, and keeps the schedule. Its component must be mounted afresh for each. */
export function useRun({ route: { game, state }, course, stage, id, start }: Setting) {
  const [run, setRun] = useState<Run>(runIn(state) ?? { pos: start });
  useLayoutEffect(() => mirrorInAddress(trainerLink(game, { kind: stage, key: id }), { run }), [run]);
  /** The learner's move, until it has been judged. */
  const [made, setMade] = useState<string>();

  const here = usePosition(game, run.pos);
  const { position } = here;
  const inPlay = here.ready && position.result === "ongoing";
  const ownTurn = inPlay && position.turn === course.side;
  const answer = useAnswer<Turn>(inPlay && `${game}/trainer/turn`, { pos: run.pos });
  const turn = answer.data;
  const unsettled = made ?? run.slip;
  const viewer = useVariation(game, unsettled && here.ready ? posAfter(position, unsettled) : run.pos);
  const plan = useCarriedPlan(game, run);
  const progress = useProgress(game);
  const known = useMemo(() => repertoireOf(course, progress), [course, progress]);
  const suggested = useMemo(
    () => (turn && ownTurn && !run.method ? suggestion(known, turn.key, turn.choices) : undefined),
    [turn, ownTurn, run.method, known],
  );

  /** Only the first slip or hint, or else the success, counts for the exercise. */
  function counted(result: NonNullable<Run["result"]>) {
    if (!run.result) grade(game, cardId(stage, id), result === "clean");
    return run.result ?? result;
  }

  /** Where a method holds, there is nothing to remember: a card is only kept up if it exists already. */
  function gradeMove({ key }: Turn, played?: Choice) {
    if (run.method && !known.cardAt(key)) return;
    const trail = (card: Card): Card => ({
      ...card,
      from: [...new Set([...(card.from ?? []), ...(run.from ? [run.from] : [])])],
      to: played?.key ?? card.to,
    });
    grade(game, cardId("move", key), run.stumbled ? undefined : !!played, trail);
  }

  function stumble(changes: Partial<Run> = {}) {
    if (turn) gradeMove(turn);
    setRun({ ...run, stumbled: !!turn, result: counted("helped"), ...changes });
  }

  function accept(judged: Turn, played: Choice) {
    gradeMove(judged, played);
    const pos = posAfter(position, played.move);
    const following = plan.next?.moves?.includes(played.move) || played.value.plies === 1;
    const method = following ? run.method : played.method && { kind: played.method, start: pos };
    const wandered = suggested && !method && known.familiarity(played) === 0 && played.value.plies !== 1;
    const done = run.done || played.value.plies === 1 || (stage === "reach" && !!method);
    if (done && !run.done) playSound("end", 0.3);
    setRun({
      pos,
      method,
      strayed: run.method && !method,
      detour: wandered ? { pos: run.pos, move: suggested.move, from: run.from } : undefined,
      result: done ? counted("clean") : run.result,
      done,
    });
  }

  useLayoutEffect(() => {
    if (!made || !turn || plan.loading) return;
    const played = turn.choices.find(({ move }) => isSameMove(move, made));
    setMade(undefined);
    if (played) return accept(turn, played);
    playSound("refuse", 0.3);
    stumble({ slip: made });
  }, [made, turn, plan.loading]);

  useWork(!ownTurn && turn?.pos, async (signal) => {
    if (!turn) return;
    // Every first reply is on offer, and the exercise has its own.
    const first = stage === "game" && course.replies.some(({ key }) => key === turn.choices[0]?.key);
    const choices = turn.choices.filter(({ key }) => !first || key === id);
    const reply = chooseDefence(repertoireOf(course, progressOf(game)), choices, Date.now());
    if (!reply) return;
    const pos = posAfter(position, reply.move);
    await Promise.all([fetchPosition(game, pos, signal), sleep(pauseAfter(position.last?.move), signal)]);
    const method = run.method ?? (turn.method && { kind: turn.method, start: run.pos });
    if (!signal.aborted) setRun({ ...run, pos, method, from: turn.key });
  });

  const open = ownTurn && !unsettled;
  const taker = useMoveTaker(viewer.position, open && !viewer.variation ? (_, move) => setMade(move) : undefined);

  return {
    game,
    stage,
    side: course.side,
    run,
    viewer,
    taker,
    plan,
    known,
    suggested,
    turn,
    /** Why the solver gave no answer, and how to ask again. */
    trouble: answer,
    /** The learner is to move. */
    open,
    checking: !!made,
    over: here.ready && !inPlay,
    /** A hint was shown. */
    help: () => run.stumbled || stumble(),
    tryAgain() {
      viewer.close();
      setRun({ ...run, slip: undefined });
    },
    /** Goes back to before a detour. The way has been shown by then, so it counts as help. */
    goBack({ pos, from }: NonNullable<Run["detour"]>) {
      setMade(undefined);
      setRun({ pos, from, stumbled: true, result: counted("helped"), done: run.done });
    },
  };
}

export type Running = ReturnType<typeof useRun>;
