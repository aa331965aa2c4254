import { colourOf } from "../../board/games";
import { Sign } from "../../board/Sign";
import type { GameId, Side } from "../../lib/types";
import { Button } from "../../ui/Button";
import { planLink } from "../links";
import { meaningsOf } from "./marks";
import { t } from "./texts";
import type { Plan } from "./types";
import { ruleText, whyText } from "./words";
import "./words.css";

interface Props {
  game: GameId;
  plan: Plan;
}

/** Why a plan works and, unless `brief`, what to do. `you` is the side that the reader plays, if any. */
export function PlanWords({ game, plan, you, brief }: Props & { you?: Side; brief?: boolean }) {
  return (
    <span class="plan-words" data-plan={plan.kind}>
      <strong>{whyText(game, plan)}</strong> {!brief && ruleText(game, plan, you)}
    </span>
  );
}

/** The key to a plan's signs. It names their cells, so it also stands in for the picture. */
export function PlanKey({ game, plan }: Props) {
  const colour = colourOf(game, plan.side);
  const meanings = meaningsOf(game, plan);
  if (meanings.length === 0) return null;
  return (
    <ul class="plan-key" aria-label={t("key")}>
      {meanings.map(({ sign, text }) => (
        <li key={text}>
          <svg class={`mark mark-sign tone-${colour}`} viewBox="-48 -48 96 96" aria-hidden="true">
            <g transform={sign === "target" ? undefined : "scale(1.35)"}>
              <Sign name={sign} colour={colour} />
            </g>
          </svg>
          <span>
            <span class="visually-hidden">{t(`sign.${sign}`)} </span>
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function BreakButton({ game, pos, look }: { game: GameId; pos: string; look?: string }) {
  return (
    <Button look={look} href={planLink(game, pos, pos)}>
      {t("break")}
    </Button>
  );
}

/** The ways to the screen of the plan that stands in `pos`. */
export function PlanLinks({ game, pos }: { game: GameId; pos: string }) {
  return (
    <div class="plan-links">
      <Button look="small" href={planLink(game, pos)}>
        {t("explore")}
      </Button>
      <BreakButton look="small" game={game} pos={pos} />
    </div>
  );
}
