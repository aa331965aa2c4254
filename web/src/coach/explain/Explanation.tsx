import type { GameId } from "../../lib/types";
import { type Assessment, isOpinion } from "../estimate/types";
import { guessText, verdictOf } from "../estimate/words";
import { t } from "../texts";
import type { Reason } from "../types";
import type { Viewer } from "../useVariation";
import { Chips } from "./Chips";
import { Line } from "./Line";
import { Reasons } from "./Reasons";

/** What a move did to the game, in a few words. */
export function changeText(game: GameId, judgement: Assessment): string {
  if (isOpinion(judgement)) return guessText(game, judgement.side, judgement);
  const { verdict, choice, value, best_value: best } = judgement;
  if (!choice) return t("change.none");
  if (verdict === "best") return t(`change.best.${value.outcome}`);
  if (verdict === "inaccuracy") return t(value.outcome === "win" ? "change.slower" : "change.quicker");
  if (verdict === "mistake") return t("change.winToDraw");
  return t(best.outcome === "win" ? "change.winToLoss" : "change.drawToLoss");
}

export function VerdictHeading({ game, judgement }: { game: GameId; judgement: Assessment }) {
  const { number, side, move } = judgement;
  const { name, sign, tone, signClass } = verdictOf(judgement);
  return (
    <h2 class="verdict-heading">
      <span>
        {t("move.number", { n: number })} <Chips game={game} side={side} moves={[move]} />
      </span>
      <span class={`verdict tone-${tone}`}>
        <span class={signClass} aria-hidden="true">
          {sign}
        </span>
        {name}
      </span>
    </h2>
  );
}

interface Props {
  game: GameId;
  /** The position before the move. */
  from: string;
  judgement: Assessment;
  viewer: Viewer;
  drawn?: Reason;
}

/** All that the coach has to say for a verdict: its reasons, what follows, and what was better. */
export function Explanation(props: Props) {
  const { game, from, judgement, viewer } = props;
  const { side, line, better_line } = judgement;
  const [value, best_value] = isOpinion(judgement)
    ? [judgement.proved, judgement.best_proved]
    : [judgement.value, judgement.best_value];
  const shared = { game, side, viewer };
  return (
    <>
      <Reasons {...props} linked />
      <Line {...shared} value={best_value} line={{ title: t("line.better"), from, moves: better_line }} />
      {line.length > 1 && <Line {...shared} value={value} line={{ title: t("line.played"), from, moves: line }} />}
    </>
  );
}
