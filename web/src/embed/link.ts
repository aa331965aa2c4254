// Reads the parameters of an embedded board.

import type { Route } from "../lib/router";
import { LANGUAGES, THEMES } from "../lib/settings";

const CHOICES: Record<string, readonly string[]> = {
  mode: ["play", "replay", "puzzle"],
  side: ["1", "2"],
  lang: LANGUAGES,
  theme: THEMES,
};

/** The first parameter whose value means nothing, and the values that it may have. */
export function faultIn({ params }: Route) {
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = params[name];
    if (value !== undefined && !choices.includes(value)) return { name, value, choices: choices.join(", ") };
  }
  return undefined;
}

export const appearanceIn = ({ params }: Route) => ({
  language: LANGUAGES.find((language) => language === params.lang),
  theme: THEMES.find((theme) => theme === params.theme) ?? "system",
});
