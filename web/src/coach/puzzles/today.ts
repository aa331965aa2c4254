// Days of the device's calendar, written as 2026-12-25.

import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../../lib/i18n";

const DAY = 24 * 60 * 60 * 1000;

/** A timer for midnight would be late after the device has slept, or changed its time zone. So the clock is watched. */
const GLANCE_MS = 1000;

const dateAt = (utc: number) => new Date(utc).toISOString().slice(0, 10);

export const isDate = (value: unknown): value is string =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));

export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (date: string, days: number) => dateAt(Date.parse(date) + days * DAY);

export const dayName = (date: string) =>
  new Intl.DateTimeFormat(language(), { day: "numeric", month: "long", timeZone: "UTC" }).format(Date.parse(date));

/** Returns today's date, and renders again when it changes. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDate(today()), GLANCE_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}
