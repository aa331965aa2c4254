import type { ComponentType } from "preact";
import { coachSections } from "../coach/entry";
import type { Route } from "../lib/router";
import { Play } from "../play/Play";
import { lazy } from "../ui/lazy";

export const TABS = ["play", "friend", "analyse", "puzzles", "learn"] as const;

export interface Section {
  /** The tab that is lit while the section is open. */
  tab: (typeof TABS)[number];
  /** It is mounted afresh for each game, and gets a new `route` for each navigation. */
  Screen: ComponentType<{ route: Route }>;
}

/** The screens, by their name in a link. Each tab opens the one of its own name. */
export const SECTIONS = new Map<string, Section>(
  Object.entries({
    play: { tab: "play", Screen: Play },
    friend: { tab: "friend", Screen: lazy(async () => (await import("../friend/Friend")).Friend) },
    ...coachSections,
  }),
);
