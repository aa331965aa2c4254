import { Status } from "../ui/GameLayout";
import { planTitle } from "./plan/words";
import { t } from "./texts";
import type { Viewer } from "./useVariation";

/** The status line while a variation is on the board. One that has come to a plan says whose it is. */
export function VariationStatus({ viewer: { variation, position, count } }: { viewer: Viewer }) {
  const { game } = position;
  const { title = "", moves = [], reason } = variation ?? {};
  const plan = reason?.path.length === count ? reason.plan : undefined;
  const detail = moves.length > 0 ? t("variation.detail", { count, total: moves.length }) : "";
  return <Status game={game} side={plan?.side} headline={plan ? planTitle(game, plan) : title} detail={detail} />;
}
