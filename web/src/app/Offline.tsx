import { EMBEDDED } from "../lib/frame";
import { site } from "../lib/site";
import { useWork } from "../lib/useWork";

/**
 * What only the static site has: its copy for use offline, which the reader of an embedded board didn't ask for.
 * The game goes on without this code if it doesn't come.
 */
export function Offline({ part }: { part: "OfflineNews" | "OfflineSettings" }) {
  const Part = useWork(site && !EMBEDDED && "code", () => import("../site/OfflineNotes")).data?.[part];
  return Part ? <Part /> : null;
}
