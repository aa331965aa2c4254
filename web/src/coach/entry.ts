// What the coach adds to the shell. This file is in the first load, so all that it names is lazy.

import type { Section } from "../app/sections";
import { lazy } from "../ui/lazy";

export const coachSections: Record<string, Section> = {
  analyse: { tab: "analyse", Screen: lazy(async () => (await import("./analyse/Analyse")).Analyse) },
  review: { tab: "analyse", Screen: lazy(async () => (await import("./review/Review")).Review) },
  puzzles: { tab: "puzzles", Screen: lazy(async () => (await import("./puzzles/Puzzles")).Puzzles) },
  learn: { tab: "learn", Screen: lazy(async () => (await import("./learn/Learn")).Learn) },
};

export const HintPanel = lazy(async () => (await import("./hint/HintPanel")).HintPanel);
