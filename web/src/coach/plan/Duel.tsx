import { useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { problemText, stateText } from "../../board/words";
import { otherSide, winnerOf } from "../../lib/sides";
import type { Position } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Message, Status } from "../../ui/GameLayout";
import { CoachLayout } from "../CoachLayout";
import { planLink } from "../links";
import { Trouble } from "../Trouble";
import { useArrival } from "../useArrival";
import { planMarks } from "./marks";
import { PlanKey, PlanWords } from "./PlanWords";
import { t } from "./texts";
import type { Plan } from "./types";
import { useDuel } from "./useDuel";
import { namesOf } from "./words";

interface Props {
  start: Position;
  plan: Plan;
  pos: string;
  go(pos: string): void;
}

/** Try to break it: the reader takes the other side, against the plan alone. */
export function Duel({ start, plan, pos, go }: Props) {
  const { game } = start;
  const { viewer, taker, now, over, played, replying, why, undo } = useDuel(start, plan, pos, go);
  const { position } = viewer;
  const arrival = useArrival<HTMLDivElement>();
  // What is left of the plan stays on the board while the next answer is on its way.
  const left = useRef(plan);
  left.current = now.data?.plan ?? left.current;

  const refusal = viewer.problem ?? (now.problem && now.problem.status < 500 ? now.problem : undefined);
  if (refusal || now.data?.followed === false) {
    return (
      <Message title={t("duel.strayed")}>
        {viewer.problem && <p>{problemText(viewer.problem)}</p>}
        <Button look="primary" onClick={() => go(start.pos)}>
          {t("duel.again")}
        </Button>
      </Message>
    );
  }

  const names = namesOf(game, plan);
  let detail = played === 0 ? t(`duel.begin.${plan.outcome}`, names) : "";
  if (why) detail = t(`reply.${why}`, { ...names, cell: position.last?.to ?? "" });
  if (taker.urgent) detail = taker.prompt;
  const ending = winnerOf(position.result) === otherSide(plan.side) ? "duel.broken" : "duel.held";

  return (
    <CoachLayout
      name="plan duel"
      viewer={viewer}
      status={
        <div ref={arrival} tabIndex={-1}>
          {over ? (
            <Status game={game} side={winnerOf(position.result)} headline={stateText(position)} detail={t(ending)} />
          ) : (
            <Status
              game={game}
              side={position.turn}
              headline={t(replying ? "duel.replying" : "break")}
              detail={detail}
              waiting={replying}
              notable={taker.urgent}
            />
          )}
        </div>
      }
      board={
        <Board position={position} taker={taker} marks={over ? [] : planMarks(left.current, position)} coordinates />
      }
    >
      <div class="toolbar">
        <Button icon="eye" href={planLink(game, start.pos)}>
          {t("duel.leave")}
        </Button>
        <Button icon="undo" unavailable={played === 0} onClick={undo}>
          {shell("play.undo")}
        </Button>
        <Button icon="reset" look={over ? "accent" : ""} unavailable={played === 0} onClick={() => go(start.pos)}>
          {t("duel.again")}
        </Button>
      </div>
      <Trouble {...now} />
      <div class="card">
        <p>
          <PlanWords game={game} plan={plan} />
        </p>
        {!over && <PlanKey game={game} plan={left.current} />}
        <p class="muted small">{t("duel.note")}</p>
      </div>
    </CoachLayout>
  );
}
