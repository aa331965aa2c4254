import { sideName } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import type { Position } from "../../lib/types";
import { Button } from "../../ui/Button";
import { boardLink } from "../links";
import type { Findings } from "./pasted";
import { t } from "./texts";

/** How many of a game's first moves are only one possible order, given the `order` in its link. */
export function guessedMoves({ setup, moves }: Position, order = ""): number {
  const played = [...moves.join("")];
  const shared = [...order].findIndex((move, index) => move !== played[index]);
  return setup ? 0 : shared < 0 ? order.length : shared;
}

/** Says what is known of how a board came about, where it was given without its moves. */
export function BoardOrigin({ position, guessed }: { position: Position; guessed: number }) {
  const { game, setup, pos, unreachable } = position;
  const { data } = useAnswer<Findings>(!!setup && !unreachable && `${game}/read`, { text: setup });
  const order = data?.positions[0]?.order;
  if (guessed === 0 && !unreachable && !order) return null;
  return (
    <div class="card board-origin" role="note">
      {guessed > 0 && <p class="small">{t("order.guessed", { n: guessed, side: sideName(game, 1) })}</p>}
      {unreachable && <p class="small">{t("order.none")}</p>}
      {order && (
        <Button look="small" href={boardLink(game, { pos, order }, position.moves)}>
          {t("order.offer")}
        </Button>
      )}
    </div>
  );
}
