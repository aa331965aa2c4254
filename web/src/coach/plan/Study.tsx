import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { otherSide } from "../../lib/sides";
import type { Position } from "../../lib/types";
import { useKeys } from "../../lib/useKeys";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Status } from "../../ui/GameLayout";
import { PieceIcon } from "../../ui/PieceIcon";
import { CoachLayout } from "../CoachLayout";
import { revealBoard } from "../explain/Reasons";
import { analyseLink } from "../links";
import { isForStepper } from "../Stepper";
import { useArrival } from "../useArrival";
import { useVariation } from "../useVariation";
import { planMarks, stopMarks, tapMarks } from "./marks";
import { BreakButton, PlanKey, PlanWords } from "./PlanWords";
import { t } from "./texts";
import type { Plan, Stop } from "./types";
import { lineName, namesOf, planTitle, stopText } from "./words";

/** A plan, and each of the opponent's lines with what stops it. */
export function Study({ start, plan }: { start: Position; plan: Plan }) {
  const { game, pos } = start;
  const { stops } = plan;
  const attacker = otherSide(plan.side);
  const viewer = useVariation(game, pos);
  const arrival = useArrival<HTMLDivElement>();
  const [stop, setStop] = useState<Stop>();
  const place = stop ? stops.indexOf(stop) : -1;

  /** Steps through `some` lines. Beyond either end lies the whole plan. */
  const step = (by: 1 | -1, some = stops) =>
    setStop(stop && some.includes(stop) ? some[some.indexOf(stop) + by] : some.at(by > 0 ? 0 : -1));

  function tap(cell?: string) {
    const through = stops.filter(({ line }) => cell && line.includes(cell));
    step(1, through);
  }

  useKeys((event) => {
    if (!isForStepper(event)) return;
    if (event.key === "Escape") setStop(undefined);
    if (event.key === "ArrowRight") step(1);
    if (event.key === "ArrowLeft") step(-1);
  });

  const marks = [...(stop ? stopMarks(plan, stop) : planMarks(plan, start)), ...tapMarks(plan)];
  return (
    <CoachLayout
      name="plan study"
      viewer={viewer}
      status={
        <div ref={arrival} tabIndex={-1}>
          <Status
            game={game}
            side={stop ? attacker : plan.side}
            headline={
              stop ? `${t("line", { line: lineName(stop) })} · ${place + 1}/${stops.length}` : planTitle(game, plan)
            }
            detail={stop ? stopText(game, plan, stop) : t(stops.length > 0 ? "tap" : "lines.none")}
          />
        </div>
      }
      board={<Board position={start} marks={marks} coordinates onTap={tap} />}
      under={
        <div class="stepper">
          <Button icon="back" look="icon-only" unavailable={stops.length === 0} onClick={() => step(-1)}>
            {t("line.back")}
          </Button>
          <div class="stepper-middle">
            <BreakButton look="accent" game={game} pos={pos} />
          </div>
          <Button icon="forward" look="icon-only" unavailable={stops.length === 0} onClick={() => step(1)}>
            {t("line.forward")}
          </Button>
        </div>
      }
    >
      <div class="card">
        <p>
          <PlanWords game={game} plan={plan} />
        </p>
        <PlanKey game={game} plan={plan} />
      </div>
      <div class="card">
        {stops.length > 0 && (
          <div>
            <h2 class="caption">{t("lines", { ...namesOf(game, plan), n: stops.length })}</h2>
            <ul class="plan-lines">
              {stops.map((one, index) => (
                <li key={lineName(one)}>
                  <button
                    type="button"
                    aria-pressed={one === stop}
                    aria-label={t("line.said", { line: lineName(one), n: one.discs })}
                    tabIndex={index === Math.max(place, 0) ? 0 : -1}
                    onClick={() => {
                      setStop(one === stop ? undefined : one);
                      revealBoard();
                    }}
                  >
                    {lineName(one)}
                    {Array.from({ length: one.discs }, (_, disc) => (
                      <PieceIcon key={disc} game={game} side={attacker} />
                    ))}
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )}
        <div class="row spread">
          <CopyButton look="quiet small">{shell("play.share")}</CopyButton>
          <Button icon="analyse" look="small" href={analyseLink(game, pos)}>
            {shell("tab.analyse")}
          </Button>
        </div>
      </div>
    </CoachLayout>
  );
}
