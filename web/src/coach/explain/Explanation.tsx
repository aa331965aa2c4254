import type { GameId } from "../../lib/types";
import { t } from "../texts";
import type { Judgement, Reason } from "../types";
import type { Viewer } from "../useVariation";
import { VERDICT_SIGNS, VERDICT_TONES } from "../values";
import { Chips } from "./Chips";
import { Line } from "./Line";
import { Reasons } from "./Reasons";

/** What a move did to the game, in a few words. */
export function changeText({ verdict, choice, value, best_value: best }: Judgement): string {
  if (!choice) return t("change.none");
  if (verdict === "best") return t(`change.best.${value.outcome}`);
  if (verdict === "inaccuracy") return t(value.outcome === "win" ? "change.slower" : "change.quicker");
  if (verdict === "mistake") return t("change.winToDraw");
  return t(best.outcome === "win" ? "change.winToLoss" : "change.drawToLoss");
}

export function VerdictHeading({ game, judgement }: { game: GameId; judgement: Judgement }) {
  const { number, side, move, verdict } = judgement;
  return (
    <h2 class="verdict-heading">
      <span>
        {t("move.number", { n: number })} <Chips game={game} side={side} moves={[move]} />
      </span>
      <span class={`verdict tone-${VERDICT_TONES[verdict]}`}>
        <span class="sign" aria-hidden="true">
          {VERDICT_SIGNS[verdict]}
        </span>
        {t(`verdict.${verdict}`)}
      </span>
    </h2>
  );
}

interface Props {
  game: GameId;
  /** The position before the move. */
  from: string;
  judgement: Judgement;
  viewer: Viewer;
  drawn?: Reason;
}

/** All that the coach has to say for a verdict: its reasons, what follows, and what was better. */
export function Explanation(props: Props) {
  const { game, from, judgement, viewer } = props;
  const { side, value, best_value, line, better_line } = judgement;
  const shared = { game, side, viewer };
  return (
    <>
      <Reasons {...props} linked />
      <Line {...shared} value={best_value} line={{ title: t("line.better"), from, moves: better_line }} />
      {line.length > 1 && <Line {...shared} value={value} line={{ title: t("line.played"), from, moves: line }} />}
    </>
  );
}
