import { keepEachChoice } from "./merge";
import { createSlot, isRecord } from "./storage";
import type { GameId } from "./types";

export const LANGUAGES = ["en", "ru", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  /** Absent until chosen, so that the browser's language is the default. */
  language?: Language;
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** Show the letters of Simpei's points. */
  letters: boolean;
  /** Take a digit or a letter as a move wherever the focus is. */
  typing: boolean;
  /** The game that was open last. */
  game?: GameId;
}

function repair(data: unknown): Settings {
  const saved = isRecord(data) ? data : {};
  return {
    language: LANGUAGES.find((language) => language === saved.language),
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    sound: saved.sound === true,
    letters: saved.letters === true,
    typing: saved.typing !== false,
    game: typeof saved.game === "string" ? saved.game : undefined,
  };
}

export const settings = createSlot("settings", 1, repair, keepEachChoice);

export function changeSettings(change: Partial<Settings>) {
  settings.update((current) => ({ ...current, ...change }));
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
