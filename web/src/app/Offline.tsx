import { site } from "../lib/site";
import { useWork } from "../lib/useWork";

/** What only the static site has: its copy for use offline. The game goes on without this code if it doesn't come. */
export function Offline({ part }: { part: "OfflineNews" | "OfflineSettings" }) {
  const Part = useWork(site && "code", () => import("../site/OfflineNotes")).data?.[part];
  return Part ? <Part /> : null;
}
