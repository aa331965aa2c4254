import { language } from "../../lib/i18n";
import type { Standing } from "./agenda";
import { t } from "./texts";

export const STANDING_TONES = { new: "even", learning: "warn", due: "hint", mastered: "good" } as const;

/** Standings differ without their colours. */
export const STANDING_SIGNS: Record<Standing, string> = { new: "+", learning: "…", due: "!", mastered: "✓" };

export const StandingSign = ({ standing }: { standing: Standing }) => (
  <span class={`standing-sign ${standing} tone-${STANDING_TONES[standing]}`} aria-hidden="true">
    {STANDING_SIGNS[standing]}
  </span>
);

export const StandingTag = ({ standing }: { standing: Standing }) => (
  <span class="standing">
    <StandingSign standing={standing} />
    {t(`standing.${standing}`)}
  </span>
);

/** A time to come, as "in 5 minutes" or "in 3 days". */
export function whenText(time: number): string {
  const minutes = Math.max(1, Math.round((time - Date.now()) / 60_000));
  const hours = Math.round(minutes / 60);
  const format = new Intl.RelativeTimeFormat(language());
  if (minutes < 60) return format.format(minutes, "minute");
  return hours < 24 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}
