import { href } from "../../lib/router";
import type { GameId } from "../../lib/types";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";
import type { Rating } from "./glicko";
import { ratingText } from "./useStanding";

export const progressLink = (game: GameId) => href("progress", { game });

/** The player's rating and what is at stake in this game. It leads to the progress screen. */
export function RatingRow({ game, rating, stake }: { game: GameId; rating?: Rating; stake: string }) {
  return (
    <div class="rating-row">
      <a href={progressLink(game)}>
        <strong>{rating ? t("rating.yours", { rating: ratingText(rating) }) : t("rating.none")}</strong>
        <span class="muted small">{t("progress")}</span>
        <Icon name="forward" />
      </a>
      <p class="muted small">{stake}</p>
    </div>
  );
}
