// The rating and Match me, with no browser: seeded players, against the ladder's own recorded figures.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Ratings, Side } from "../src/lib/types";
import {
  isProvisional,
  NEWCOMER,
  type Outcome,
  opposition,
  type Rated,
  rate,
  rateEach,
  ratePeriod,
  rested,
} from "../src/play/rating/glicko";
import { matchingRung } from "../src/play/rating/match";

const DAY = 86_400_000;

test("Glickman's worked example", () => {
  const games = [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ];
  const { rating, deviation, volatility } = ratePeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, games);
  // He rounds at each step, and gets 1464.06.
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test("a win counts for more on the side that is worse", () => {
  const levels = { even: { rating: 900, error: 98, first_move: 80 }, odd: { rating: 900, error: 98, first_move: -80 } };
  const against = (level: string, side: Side) => opposition({ version: 1, levels }, level, side);
  expect([against("even", 1), against("even", 2), against("odd", 1), against("constructor", 1)]).toEqual([
    { rating: 820, deviation: 50 },
    { rating: 980, deviation: 50 },
    { rating: 980, deviation: 50 },
    undefined,
  ]);
});

test("a rating settles with play, grows uncertain with rest, and has a floor", () => {
  const run = (score: (game: number) => number, rating: number) =>
    rateEach(Array.from({ length: 60 }, (_, at) => ({ at, opponent: { rating, deviation: 50 }, score: score(at) })));
  const settled = run((game) => game % 2, 1200).at(-1)?.after ?? NEWCOMER;
  expect(Math.abs(settled.rating - 1200)).toBeLessThan(20);
  expect([0, 30, 730].map((days) => isProvisional(rested(settled, days * DAY)))).toEqual([false, false, true]);
  expect(rested(settled, 1e6 * DAY)).toEqual({ ...settled, deviation: NEWCOMER.deviation });
  expect(run(() => 0, 250).at(-1)?.after.rating).toBe(100);
});

/** Returns the player's score in one game, given a random number from 0 to 1. */
type Player = (rung: string, side: Side, luck: number) => number;

/** Park and Miller's generator. */
function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const RUNS = 40;

/** A newcomer's scores over games 11 to 60, in each run. */
function simulate(ladder: { rungs: string[]; ratings: Ratings }, player: Player, random: () => number): number[] {
  return Array.from({ length: RUNS }, () => {
    const games: Rated<Outcome>[] = [];
    for (let at = 0; at < 60; at++) {
      const side = at % 2 === 0 ? 1 : 2;
      const rung = matchingRung(ladder, games, side);
      const opponent = opposition(ladder.ratings, rung, side);
      if (!opponent) throw new Error(`${rung} has no rating`);
      games.push(rate({ at, opponent, score: player(rung, side, random()), matched: true }, games.at(-1)));
    }
    return games.slice(10).reduce((sum, { score }) => sum + score, 0) / 50;
  });
}

/** A rung's wins, draws and losses against a budget of tree search, as first and as second player. */
interface Check {
  a: string;
  b: string;
  first: number[];
  second: number[];
}

/** Plays as tree search did in the tournament. Against a rung that it didn't meet, as against the nearest that it did. */
function treeSearch(checks: Check[], rungs: string[]): Player {
  return (rung, side, luck) => {
    const distance = ({ a }: Check) => Math.abs(rungs.indexOf(a) - rungs.indexOf(rung));
    const check = checks.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
    const [lost = 0, drawn = 0, won = 0] = side === 1 ? check.second : check.first;
    const game = luck * (won + drawn + lost);
    return game < won ? 1 : game < won + drawn ? 0.5 : 0;
  };
}

function meanScore(player: Player, rung: string): number {
  const scores = Array.from({ length: 200 }, (_, index) => player(rung, index % 2 === 0 ? 1 : 2, (index + 0.5) / 200));
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function expectEven(scores: Map<string, number[]>) {
  const isEven = (score: number) => score >= 0.4 && score <= 0.6;
  const means = [...scores].map(([name, runs]) => ({ name, mean: runs.reduce((sum, one) => sum + one) / runs.length }));
  const all = [...scores.values()].flat();
  const even = all.filter(isEven).length / all.length;
  const range = [Math.min, Math.max].map((end) => percent(end(...means.map(({ mean }) => mean)))).join(" to ");
  console.log(`${scores.size} players score ${range}, and ${percent(even)} of ${all.length} single runs are even`);
  expect(means.filter(({ mean }) => !isEven(mean))).toEqual([]);
  expect(even).toBeGreaterThan(0.95);
}

const folder = new URL("../../internal/games/", import.meta.url);
const read = (game: string, name: string) => JSON.parse(readFileSync(new URL(`${game}/${name}.json`, folder), "utf8"));

for (const game of readdirSync(new URL("../src/board/games", import.meta.url)).filter((name) => !name.includes("."))) {
  const ratings: Ratings = read(game, "ratings");
  const rungs = Object.keys(ratings.levels)
    .filter((level) => level.startsWith("rung-"))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const [bottom = "", top = ""] = [rungs[0], rungs.at(-1)];

  test(`Match me gives a player of any strength an even score in ${game}`, () => {
    const random = seeded(2_718_281);
    const [lowest = 0, highest = 0] = [bottom, top].map((rung) => ratings.levels[rung]?.rating);
    const scores = new Map<string, number[]>();
    for (let step = 0; step <= 20; step++) {
      const strength = lowest + ((highest - lowest) * step) / 20;
      const player: Player = (rung, side, luck) =>
        Number(luck < 1 / (1 + 10 ** (((opposition(ratings, rung, side)?.rating ?? 0) - strength) / 400)));
      scores.set(`rated ${strength}`, simulate({ rungs, ratings }, player, random));
    }
    expectEven(scores);
  });

  test(`Match me gives tree search an even score in ${game}`, () => {
    const random = seeded(3_141_592);
    const checks: Check[] = read(game, "tournament").checks;
    const scores = new Map<string, number[]>();
    for (const budget of new Set(checks.map(({ b }) => b))) {
      const player = treeSearch(
        checks.filter(({ b }) => b === budget),
        rungs,
      );
      const isWithinLadder = meanScore(player, bottom) >= 0.5 && meanScore(player, top) <= 0.5;
      if (isWithinLadder) scores.set(budget, simulate({ rungs, ratings }, player, random));
    }
    expect(scores.size).toBeGreaterThanOrEqual(4);
    expectEven(scores);
  });
}
