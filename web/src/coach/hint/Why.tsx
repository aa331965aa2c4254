import type { Position } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Diagram } from "../Diagram";
import { isLong, ReasonSentence } from "../explain/Reasons";
import { analyseLink } from "../links";
import { reasonMarks } from "../marks";
import { extend } from "../notation";
import { PlanKey, PlanLinks, PlanWords } from "../plan/PlanWords";
import { t } from "../texts";
import type { Reason } from "../types";

/** A reason that lies further ahead than the board can show gets a picture of its own. */
export function Why({ position, reason, onBoard }: { position: Position; reason: Reason; onBoard: boolean }) {
  const { game, pos, turn, moves } = position;
  const there = extend(pos, reason.path);
  const { plan } = reason;
  return (
    <div class="hint-reason">
      <p>
        <ReasonSentence game={game} mover={turn} reason={reason} you={turn} />
      </p>
      {!onBoard && <Diagram game={game} pos={there} marks={(shown) => reasonMarks(reason, shown)} />}
      {plan && isLong(reason) && (
        <p>
          <PlanWords game={game} plan={plan} you={turn} />
        </p>
      )}
      {plan && <PlanKey game={game} plan={plan} />}
      {!onBoard && reason.path.length > 1 && (
        <Button look="small" href={analyseLink(game, there, moves.length + 1)}>
          {t("hint.follow")}
        </Button>
      )}
      {plan && <PlanLinks game={game} pos={there} />}
    </div>
  );
}
