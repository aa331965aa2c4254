import { language } from "../../lib/i18n";

/** A day in the current language, with its year unless that is this one. */
export function dayText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), { day: "numeric", month: "short", year });
}
