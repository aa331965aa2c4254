// Lengths of time, in words and on a clock.

import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../lib/i18n";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
type Unit = keyof typeof UNITS;
const LARGEST_FIRST = Object.keys(UNITS) as Unit[];

const amount = (count: number, unit: Unit) => new Intl.NumberFormat(language(), { style: "unit", unit }).format(count);

/** An exact length, such as "10 min" or "3 days". The short form needs no grammatical case. */
export function duration(seconds: number): string {
  const unit = LARGEST_FIRST.find((name) => seconds % UNITS[name] === 0) ?? "second";
  return amount(seconds / UNITS[unit], unit);
}

/** What a countdown shows: "9:58" within the hour, and before that its two largest units. */
export function countdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < UNITS.hour) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [large, small]: [Unit, Unit] = seconds < UNITS.day ? ["hour", "minute"] : ["day", "hour"];
  const rest = Math.floor((seconds % UNITS[large]) / UNITS[small]);
  const whole = amount(Math.floor(seconds / UNITS[large]), large);
  return rest > 0 ? `${whole} ${amount(rest, small)}` : whole;
}

/** How long ago a moment was, such as "2 days ago". */
export function ago(moment: string): string {
  const seconds = Math.max(Date.now() - Date.parse(moment), 0) / 1000;
  const unit = LARGEST_FIRST.find((name) => seconds >= UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(-Math.round(seconds / UNITS[unit]), unit);
}

/** Renders again each second while `running`. */
export function useTicking(running: boolean) {
  const [, tick] = useState({});
  useLayoutEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => tick({}), 1000);
    return () => clearInterval(timer);
  }, [running]);
}
