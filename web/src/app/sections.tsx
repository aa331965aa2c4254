import type { ComponentType } from "preact";
import { FRAMED } from "../lib/frame";
import type { Route } from "../lib/router";
import { Play } from "../play/Play";
import { lazy } from "../ui/lazy";
import { Unframed } from "./Unframed";

export const TABS = ["play", "friend", "analyse", "puzzles", "learn"] as const;

export interface Section {
  /** The tab that is lit while the section is open. */
  tab: (typeof TABS)[number];
  /** Only a game's usual board has it. */
  standardOnly?: boolean;
  /** It is mounted afresh for each game, and gets a new `route` for each navigation. */
  Screen: ComponentType<{ route: Route }>;
}

const HintPanel = lazy(async () => (await import("../coach/hint/HintPanel")).HintPanel);
const Review = lazy(async () => (await import("../coach/review/Review")).Review);
const RoomBar = lazy(async () => (await import("../friend/RoomBar")).RoomBar);

/** The review of a game with a friend keeps its room in sight. */
function ReviewScreen({ route }: { route: Route }) {
  const { room } = route.params;
  return (
    <>
      {room && <RoomBar key={room} route={route} id={room} />}
      <Review route={route} />
    </>
  );
}

/** The screens, by their name in a link. Each tab opens the one of its own name. */
export const SECTIONS = new Map<string, Section>([
  ["play", { tab: "play", Screen: ({ route }) => <Play route={route} HintPanel={HintPanel} /> }],
  [
    "friend",
    { tab: "friend", Screen: FRAMED ? Unframed : lazy(async () => (await import("../friend/Friend")).Friend) },
  ],
  ["analyse", { tab: "analyse", Screen: lazy(async () => (await import("../coach/analyse/Analyse")).Analyse) }],
  ["setup", { tab: "analyse", Screen: lazy(async () => (await import("../coach/setup/Setup")).Setup) }],
  ["review", { tab: "analyse", Screen: ReviewScreen }],
  [
    "plan",
    {
      tab: "analyse",
      standardOnly: true,
      Screen: lazy(async () => (await import("../coach/plan/PlanScreen")).PlanScreen),
    },
  ],
  [
    "puzzles",
    {
      tab: "puzzles",
      standardOnly: true,
      Screen: lazy(async () => (await import("../coach/puzzles/Puzzles")).Puzzles),
    },
  ],
  [
    "learn",
    { tab: "learn", standardOnly: true, Screen: lazy(async () => (await import("../coach/learn/Learn")).Learn) },
  ],
  [
    "progress",
    { tab: "play", standardOnly: true, Screen: lazy(async () => (await import("../play/progress/Progress")).Progress) },
  ],
  [
    "train",
    { tab: "learn", standardOnly: true, Screen: lazy(async () => (await import("../coach/trainer/Trainer")).Trainer) },
  ],
  ["embed", { tab: "play", Screen: lazy(async () => (await import("../embed/Embed")).Embed) }],
]);
