import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../lib/answers";
import { knownPosition, posAfter, posAt } from "../../lib/positions";
import type { Route } from "../../lib/router";
import type { Position } from "../../lib/types";
import { sessions, TWO_PLAYERS } from "../../play/sessions";
import { Button } from "../../ui/Button";
import type { Judgement } from "../types";
import { trainerLink } from "./agenda";
import { keepMistake, useProgress } from "./progress";
import { t } from "./texts";
import type { Keyed } from "./types";

interface Props {
  route: Route;
  /** The game under review, and its deciding move. */
  played: Position;
  deciding: Judgement;
  /** The review is on that move. */
  inSight: boolean;
}

/** A link can be passed on, so its `side` isn't proof that the reader played the game. */
function isOwn({ route: { game, params }, played, deciding }: Props): boolean {
  const isPlayed = (pos: string) => pos === posAfter(played) || knownPosition(game, pos)?.pos === played.pos;
  if (params.room) return Number(params.side) === deciding.side;
  return sessions
    .get()
    .some((one) => one.game === game && one.level !== TWO_PLAYERS && one.side === deciding.side && isPlayed(one.pos));
}

/** Puts the deciding move of the reader's own game among their mistakes, and offers to do so for any other. */
export function KeepMistake(props: Props) {
  const { game } = props.route;
  const { number, move, side, best_value } = props.deciding;
  const pos = posAt(props.played, number - 1);
  // A game with no trainer refuses this, and nothing is shown.
  const key = useAnswer<Keyed>(`${game}/trainer/key`, { pos }).data?.key;
  const mistake = { pos, move, side, goal: best_value.outcome === "win" ? "keep" : "hold" } as const;
  const own = isOwn(props);
  useLayoutEffect(() => {
    if (key && own) keepMistake(game, key, mistake);
  }, [key]);
  const kept = useProgress(game).mistakes[key ?? ""];

  if (!key || !(own || props.inSight)) return null;
  return kept && !kept.removed ? (
    <Button icon="check" href={trainerLink(game, { kind: "mistake", key })}>
      {t("mistake.kept", { n: number })}
    </Button>
  ) : (
    <Button icon="new" onClick={() => keepMistake(game, key, mistake, true)}>
      {t("mistake.keep", { n: number })}
    </Button>
  );
}
