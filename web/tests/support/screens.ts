// Every screen of the page, in the states that are hardest to lay out. To add one, add an entry.

import type { Page } from "@playwright/test";
import { MUST_BLOCK, refuse, SEVEN } from "./coach";
import { button, clickMove, expect, open, spot } from "./fixtures";
import { PAIRED, SLOW_LOSS, WAITING } from "./plans";
import { extremes, firstPuzzle } from "./puzzles";
import { career, store } from "./rating";
import { HALF_SOLVED, hurry, LARGEST, sizeButton } from "./sizes";
import { openDrill, openWholeGame, slip } from "./trainer";

export interface Screen {
  /** Leads there, in English, on a laptop. */
  reach(page: Page): Promise<void>;
  /** Shows that it has loaded. */
  loaded: string;
  /** What must be seen without scrolling at the usual text size, besides the board, the status line and any notice. */
  inSight?: string[];
}

type Step = (page: Page) => Promise<unknown>;

const press = (name: string) => (page: Page) => button(page, name).click();
const pick = (name: string) => (page: Page) => spot(page, name).click();
const move = (notation: string) => (page: Page) => clickMove(page, notation);
const follow = (name: string) => (page: Page) => page.getByRole("link", { name, exact: true }).click();
async function cutOff(page: Page) {
  await expect(page.locator(".spots button").first()).toBeEnabled();
  await page.route("**/api/**", (route) => route.abort());
}
const paste = (text: string) => async (page: Page) => {
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
};

const steps =
  (...all: Step[]) =>
  async (page: Page) => {
    for (const step of all) await step(page);
  };

/** Opens `SECTION?PARAMETERS`, and takes some steps from there. */
function at(link: string, ...then: Step[]) {
  const [section = "", query] = link.split("?");
  return steps((page) => open(page, section, Object.fromEntries(new URLSearchParams(query))), ...then);
}

/** Makes the worst move in a puzzle that asks for the only one that holds. */
const failPuzzle = (game: string, grade: string) => async (page: Page) => {
  const { id, pos } = await firstPuzzle(page, game, { goal: "hold", grade });
  await open(page, "puzzles", { game, id });
  await clickMove(page, (await extremes(page, game, pos)).worst);
};

/** As long as a name may be. */
const LONG_NAME = "Maximiliana Wolfeschlegelsteinhausenberg";

interface Room {
  /** Who looks: the host, who moves first, or someone with only the link. */
  viewer?: "host" | "visitor";
  joined?: boolean;
  /** The time limit for a move. */
  seconds?: number;
  /** What the host and the guest send, by turns. */
  sent?: ({ move: string } | { action: string; offer?: string } | undefined)[];
}

const inRoom =
  (game: string, { viewer = "host", joined = true, seconds, sent = [] }: Room) =>
  async (page: Page) => {
    async function post(path: string, data: object, secret?: string) {
      const headers = secret ? { Authorization: `Bearer ${secret}` } : undefined;
      const response = await page.request.post(`/api/v1/rooms${path}`, { data, headers });
      expect(response.ok(), await response.text()).toBe(true);
      return response.json();
    }
    const host = await post("", { game, side: 1, name: LONG_NAME, move_seconds: seconds });
    const { id, epoch } = host.room;
    const guest = joined && (await post(`/${id}/join`, { name: LONG_NAME }));
    for (const [index, what] of sent.entries()) {
      const { secret } = index % 2 === 0 ? host : guest;
      if (what && "move" in what) await post(`/${id}/moves`, { ...what, epoch, number: index + 1 }, secret);
      else if (what) await post(`/${id}/actions`, { ...what, epoch }, secret);
    }
    await open(page, "friend", { game, room: id, ...(viewer === "host" && { seat: host.secret }) });
  };

const veteran = (page: Page) => store(page, "rating", { connect4: career(32) });
/** Drops discs in column 4, against a computer that always answers in 7. */
const stack = (discs: number) => async (page: Page) => {
  await page.route("**/move?*", (route) => route.fulfill({ json: { move: "7" } }));
  for (let disc = 0; disc < discs; disc++) await clickMove(page, "4");
};

const TOOLBAR = [".toolbar"];
const ABOUT = press("Rules, levels and history");

export const SCREENS: Record<string, Screen> = {
  "a new game": {
    reach: at("play?game=connect4"),
    loaded: ".segments >> text=Perfect",
    inSight: [".under", ...TOOLBAR],
  },
  "a won game": {
    reach: at("play?game=connect4&side=1&pos=717171", move("7")),
    loaded: ".winning",
    inSight: [".under", ...TOOLBAR],
  },
  "a rated win": {
    reach: at("play?game=connect4&level=rung-10&side=1", veteran, stack(4)),
    loaded: ".aftermath .next",
    inSight: [".under", ...TOOLBAR],
  },
  "a rated game that was left": {
    reach: at("play?game=connect4&level=match", veteran, stack(2), press("New game"), press("Leave")),
    loaded: ".rating-row",
    inSight: [".under", ...TOOLBAR],
  },
  progress: { reach: at("progress?game=connect4", veteran), loaded: ".progress:has(.rungs) .chart" },
  "a fling": { reach: at("play?game=simpei&level=1&side=1&pos=H+G", pick("F")), loaded: ".turn-button" },
  "a refused landing": {
    reach: at("play?game=simpei&level=two&pos=G+F+H", pick("I"), pick("F")),
    loaded: ".turn-button",
  },
  "a pass": { reach: at("play?game=simpei&level=two&pos=BCDS/GHRT/1"), loaded: ".turn-button" },
  "a bad three": { reach: at("play?game=simpei&level=two&pos=JQX/CDK/1+L(K>E)"), loaded: ".detail.notable" },
  "a hint": {
    reach: at(`play?game=connect4&side=1&pos=${SEVEN}`, press("Hint"), press("Show the move")),
    loaded: ".hint-move",
    inSight: [".hint-move"],
  },
  "a hint in a lost game": {
    reach: at("play?game=connect4&side=2&pos=44553", press("Hint")),
    loaded: ".card.hint .button",
    inSight: [".card.hint p"],
  },
  "a game with no connection": {
    reach: at("play?game=connect4&side=1&pos=44", cutOff, pick("5")),
    loaded: ".toast",
  },
  "a game that is refused": { reach: at("play?game=connect4&pos=44444444"), loaded: "[role=alert]" },
  "the code to embed": {
    reach: at("play?game=simpei&pos=L+I", press("Picture or embed")),
    loaded: ".share:has(img) textarea",
  },
  "a bad link": { reach: at("nowhere"), loaded: ".message" },
  settings: { reach: at("play?game=connect4", press("Settings")), loaded: "dialog .transfer" },
  rules: { reach: at("play?game=simpei", ABOUT), loaded: "dialog .rule" },
  levels: { reach: at("play?game=connect4", ABOUT, press("Levels")), loaded: "dialog h3" },

  "the choice of size": { reach: at("play?game=connect4", (page) => sizeButton(page).click()), loaded: ".custom-size" },
  "the largest size, with a hint": {
    reach: steps(hurry, at(`play?game=${LARGEST}&side=1&pos=5555555555`, press("Hint"), press("Show the move"))),
    loaded: ".hint-move",
    inSight: [".hint-move"],
  },
  "the widest size": {
    reach: at("play?game=connect3-9x4&side=1&pos=55"),
    loaded: ".disc",
    inSight: [".under", ...TOOLBAR],
  },
  "the smallest size": { reach: at("setup?game=connect3-4x4", pick("b1")), loaded: ".disc", inSight: [".setup-tools"] },
  "what a size lacks": { reach: at("puzzles?game=connect4-8x7"), loaded: ".message" },
  "estimated values on a size": {
    reach: steps(hurry, at(`analyse?game=${LARGEST}&pos=5564`)),
    loaded: ".panel:has(.verdict) .precision",
    inSight: [".stepper"],
  },
  "an estimated review on a size": {
    reach: steps(hurry, at(`review?${new URLSearchParams(HALF_SOLVED)}&side=2`)),
    loaded: ".review:has(.precision) .story",
    inSight: [".stepper"],
  },

  analysis: { reach: at(`analyse?game=connect4&pos=${MUST_BLOCK}+6`), loaded: ".panel:has(.verdict) .candidates" },
  "analysis with reaches": {
    reach: at("analyse?game=simpei&pos=G+F+H", (page) => page.getByRole("switch", { name: "Reaches" }).click()),
    loaded: ".panel:has(.verdict) .candidates",
    inSight: [".stepper"],
  },
  "a refused paste": {
    reach: at(`analyse?game=connect4&pos=${SEVEN}`, paste("G F H")),
    loaded: "dialog >> text=Open as Simpei",
  },
  "boards to choose from": {
    reach: at("analyse?game=connect4", paste(".......\n.......\n.......\n.......\n...R...\n..RYY..")),
    loaded: ".found >> nth=1 >> .disc >> nth=3",
  },
  "one possible order": {
    reach: at(`analyse?game=connect4&pos=${SEVEN}&order=${SEVEN}&move=13`),
    loaded: ".board-origin",
  },
  "a set-up with faults": {
    reach: at("setup?game=connect4", pick("d3"), pick("e2"), pick("a1")),
    loaded: ".setup-faults li >> nth=1",
    inSight: [".setup-tools"],
  },
  "a set-up with a choice of turn": {
    reach: at("setup?game=simpei&pos=LMNS/IJKU/1", press("Copy the analysis board")),
    loaded: ".panel .choice",
    inSight: [".setup-tools"],
  },
  "play on": { reach: at(`analyse?game=connect4&pos=${SEVEN}`, press("Play on")), loaded: "dialog >> text=Perfect" },
  "a review": {
    reach: at("review?game=simpei&side=1&pos=L+B+H+D+P"),
    loaded: ".deciding",
    inSight: [".stepper", ".reasons li"],
  },
  "a line in a review": {
    reach: at("review?game=simpei&pos=L+B+H+D+P", (page) => page.locator(".deciding .line-open").first().click()),
    loaded: "text=Leave line",
  },
  "a review's key moves": {
    reach: at(`review?game=connect4&side=1&pos=${SLOW_LOSS}`),
    loaded: ".key-moves",
    inSight: [".stepper", ".key-moves"],
  },
  "a named trap": { reach: at("analyse?game=simpei&pos=G+J+N"), loaded: ".panel:has(.candidates) .opening-trap" },
  "a plan": { reach: at(`plan?game=connect4&pos=${PAIRED}`), loaded: ".plan-lines", inSight: [".stepper"] },
  "breaking a plan": {
    reach: at(`plan?game=connect4&pos=${WAITING}&try=${WAITING}77`),
    loaded: "text=answers on top",
    inSight: TOOLBAR,
  },
  "a plan in a lesson": {
    reach: at("learn?game=connect4&lesson=on_top&step=plan"),
    loaded: ".lesson .mark-own",
    inSight: [".lesson-buttons"],
  },
  puzzles: { reach: at("puzzles?game=simpei"), loaded: ".daily .piece" },
  "the daily puzzle": { reach: at("puzzles?game=simpei&id=daily"), loaded: ".puzzle .piece", inSight: TOOLBAR },
  "a wrong move in a puzzle": {
    reach: failPuzzle("connect4", "2"),
    loaded: ".reasons",
    inSight: [".reasons li", ...TOOLBAR],
  },
  "a wrong move in a Simpei puzzle": {
    reach: failPuzzle("simpei", "1"),
    loaded: ".reasons",
    inSight: [".reasons li", ...TOOLBAR],
  },
  "a solution that failed": {
    reach: at("puzzles?game=connect4&id=daily", (page) => refuse(page, /\/hint\?/), press("Solution")),
    loaded: "[role=alert]",
  },
  lessons: { reach: at("learn?game=simpei"), loaded: ".lessons .piece" },
  "a lesson's text": {
    reach: at("learn?game=simpei&lesson=opening_traps&step=fling"),
    loaded: ".lesson .piece",
    inSight: [".lesson-buttons"],
  },
  "a wrong move in a lesson": {
    reach: at("learn?game=connect4&lesson=under_threat&step=find", move("4")),
    loaded: ".lesson:has(.winning) .reasons",
    inSight: [".reasons li", ".lesson-buttons"],
  },
  "the trainer": { reach: at("train?game=simpei"), loaded: ".reply-map .mark-label" },
  "a plan in the trainer": {
    reach: steps((page) => openDrill(page, "connect4", "finish", -1)),
    loaded: ".trainer:has(.status:not(.waiting)) .plan-words",
    inSight: TOOLBAR,
  },
  "a slip in the trainer": {
    reach: steps(
      (page) => openWholeGame(page, "simpei", "L M G"),
      (page) => slip(page, "simpei"),
    ),
    loaded: ".trainer .reasons",
    inSight: [".reasons li", ...TOOLBAR],
  },
  "a mistake in the trainer": {
    reach: at(
      "review?game=connect4&pos=7171717&move=4",
      press("Add move 4 to My mistakes"),
      follow("Practise move 4 in My mistakes"),
    ),
    loaded: ".trainer .disc",
    inSight: [".under", ...TOOLBAR],
  },

  "an invitation to send": { reach: inRoom("connect4", { joined: false }), loaded: ".qr" },
  "an invitation to accept": { reach: inRoom("simpei", { joined: false, viewer: "visitor" }), loaded: ".invitation" },
  "a friend who is away": { reach: inRoom("connect4", { sent: [{ move: "4" }] }), loaded: ".disc" },
  "an offer of a draw": {
    reach: inRoom("simpei", { sent: [undefined, { action: "offer", offer: "draw" }] }),
    loaded: ".toolbar .primary",
    inSight: [".toolbar .primary"],
  },
  "resigning to a friend": { reach: steps(inRoom("connect4", {}), press("Resign")), loaded: "dialog .primary" },
  "an offer of a rematch": {
    reach: inRoom("connect4", { sent: [{ action: "resign" }, { action: "offer", offer: "rematch" }] }),
    loaded: ".toolbar .primary",
    inSight: [".toolbar .primary"],
  },
  "a friend who is out of time": {
    reach: inRoom("connect4", { seconds: 1, sent: [{ move: "4" }] }),
    loaded: ".toolbar .primary",
    inSight: [".toolbar .primary"],
  },
  "a rematch offered during a review": {
    reach: steps(
      inRoom("connect4", {
        sent: [{ move: "4" }, { move: "4" }, { action: "resign" }, { action: "offer", offer: "rematch" }],
      }),
      follow("Review"),
    ),
    loaded: ".room-bar",
    inSight: [".room-bar"],
  },
  "watching friends": { reach: inRoom("simpei", { viewer: "visitor", sent: [{ move: "L" }] }), loaded: ".piece" },
  "my games": {
    reach: steps(inRoom("simpei", {}), pick("L"), follow("Friend")),
    loaded: ".my-games li .piece",
  },
};
