import { useState } from "preact/hooks";
import { problemText } from "../../board/words";
import { START, usePosition } from "../../lib/positions";
import { mirrorInAddress, type Route } from "../../lib/router";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Message } from "../../ui/GameLayout";
import { analyseLink, planLink } from "../links";
import { Duel } from "./Duel";
import { Study } from "./Study";
import { t } from "./texts";
import { usePlan } from "./usePlan";
import "./plan.css";

/** The plan that stands in the link's position: to be studied or, with `try`, to be played against. */
export function PlanScreen({ route }: { route: Route }) {
  const { game, params } = route;
  const pos = params.pos || START;
  const { position: start, ready, problem } = usePosition(game, pos);
  const { plan, known } = usePlan(game, ready && pos);
  const [moved, setMoved] = useState<{ route: Route; pos: string }>();
  const tried = moved?.route === route ? moved.pos : params.try;

  if (problem || (known && !plan)) {
    return (
      <Message title={problem ? shell("play.refused") : t("none.title")}>
        <p>{problem ? problemText(problem) : t("none")}</p>
        <Button look="primary" href={analyseLink(game, pos)}>
          {shell("tab.analyse")}
        </Button>
      </Message>
    );
  }
  if (!plan) return null;
  if (!tried) return <Study key={pos} start={start} plan={plan} />;

  function go(next: string) {
    mirrorInAddress(planLink(game, pos, next));
    setMoved({ route, pos: next });
  }
  return <Duel key={pos} start={start} plan={plan} pos={tried} go={go} />;
}
