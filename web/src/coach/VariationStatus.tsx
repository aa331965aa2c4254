import { Status } from "../ui/GameLayout";
import { t } from "./texts";
import type { Viewer } from "./useVariation";

/** The status line while a variation is on the board. */
export function VariationStatus({ viewer: { variation, position, count } }: { viewer: Viewer }) {
  const detail = t("variation.detail", { count, total: variation?.moves.length ?? 0 });
  return <Status game={position.game} headline={variation?.title ?? ""} detail={detail} />;
}
