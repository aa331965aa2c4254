import { troubles } from "../lib/api";
import { useStore } from "../lib/store";
import { t } from "../texts";

/** Why requests are being tried again, while any is. */
export function useTroubleText(): string | undefined {
  const current = [...useStore(troubles).values()];
  const worst = current.includes("unreachable") ? "unreachable" : current[0];
  return worst && t(`trouble.${worst}`);
}
