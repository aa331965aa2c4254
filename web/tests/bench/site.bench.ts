// The static site's figures in docs/benchmarks.md. `npm run bench` prints them.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { JSHandle } from "@playwright/test";
import { clickMove, expectMoves } from "../support/fixtures";
import { type Engine, startEngine, test } from "../support/hosted";

const ROUNDS = 3;

const report = (what: string, ...figures: (string | number)[]) => console.log(`${what}: ${figures.join(" ")}`);
const share = (values: number[], part: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(part * values.length) - 1] ?? 0;

test.beforeEach(({ context }) =>
  context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker")),
);

test("transfers", async ({ page, host }) => {
  const sent = (what: string) => {
    const plain = host.sent.reduce((sum, { content }) => sum + content.length, 0);
    const packed = host.sent.reduce((sum, { content }) => sum + Math.min(content.length, gzipSync(content).length), 0);
    report(
      what,
      Math.round(packed / 1000),
      "KB from a host that gzips, and",
      Math.round(plain / 1000),
      "KB from one that doesn't",
    );
  };
  // The worker is held back, to show what the board needs without it.
  const release = host.hold("worker-");
  await page.goto("./");
  await clickMove(page, "4");
  await expectMoves(page, 1);
  sent("before the first move");
  release();
  await expectMoves(page, 2);
  sent("before Easy's reply");
});

/** Asks each question in turn, and returns the answers with their times in milliseconds. */
const timed = (engine: JSHandle<Engine>, questions: string[]) =>
  engine.evaluate(async ({ ask }, all) => {
    const answers = [];
    for (const question of all) {
      const began = performance.now();
      const { status, body } = await ask(`api/v1/${question}`).answer;
      if (status !== 200) throw new Error(`${question}: ${body}`);
      answers.push({ time: performance.now() - began, ...JSON.parse(body) });
    }
    return answers;
  }, questions);

const positions = readFileSync(new URL("../../../connect4/testdata/close-games.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .flatMap((game) => [...game].slice(1).map((_, i) => game.slice(0, i + 1)));

/** Games of 10 to 12 aimless moves, which are just past the book. The engine drops those that have ended. */
function aimless(engine: JSHandle<Engine>) {
  const games = Array.from({ length: 1000 }, (_, seed) => {
    const dice = createHash("sha256").update(String(seed)).digest();
    return [...dice.subarray(0, 10 + (seed % 3))].map((byte) => 1 + (byte % 7)).join("");
  });
  return engine.evaluate(async ({ ask }, all) => {
    const answers = await Promise.all(all.map((pos) => ask(`api/v1/connect4/move?level=random&pos=${pos}`).answer));
    return all.filter((_, index) => answers[index]?.status === 200);
  }, games);
}

test("rungs", async ({ page }) => {
  await Promise.all([page.waitForEvent("worker"), page.goto("./")]);
  for (const level of ["rung-10", "rung-12", "rung-13"]) {
    const { engine, worker } = await startEngine(page);
    await timed(engine, ["connect4/analysis"]); // which downloads the book
    for (const [name, sample] of Object.entries({ close: positions, aimless: await aimless(engine) })) {
      const questions = sample.map((pos) => `connect4/move?level=${level}&seed=1&pos=${pos}`);
      const times = (await timed(engine, questions)).map(({ time }) => time);
      const [nearlyAll, all] = [0.99, 1].map((part) => share(times, part).toFixed(0));
      report(level, `${times.length} ${name} positions; 99th percentile ${nearlyAll} ms; at worst ${all} ms`);
    }
    await worker.evaluate("close()").catch(() => {});
  }
});

test("searches", async ({ page, host }) => {
  const keepMemory =
    "{const start = Go.prototype.run; Go.prototype.run = function (i) { self.memory = i.exports.mem; return start.call(this, i); };}";
  host.tamper = (name, content) =>
    name.includes("worker-") ? Buffer.concat([content, Buffer.from(keepMemory)]) : content;
  const pageWorker = page.waitForEvent("worker");
  await page.goto("./");
  await pageWorker;

  for (let round = 0; round < ROUNDS; round++) {
    const { engine, worker } = await startEngine(page);
    await timed(engine, ["connect4/analysis"]); // which downloads the book
    const times = (
      await timed(
        engine,
        positions.map((pos) => `connect4/analysis?pos=${pos}`),
      )
    ).map(({ time }) => time);
    const began = performance.now();
    execFileSync(process.env.INAROW_BINARY ?? "", ["solve", "--json", "--threads", "1"], {
      input: positions.join("\n"),
    });
    const [ours, native] = [times.reduce((sum, time) => sum + time), performance.now() - began];
    report(
      "close games",
      (ours / native).toFixed(2),
      "times",
      native.toFixed(0),
      "ms; 99th percentile",
      share(times, 0.99).toFixed(0),
      "ms",
    );

    const moves = await timed(engine, Array(5).fill("connect4/move?level=expert"));
    report("expert's depth", ...moves.map(({ depth }) => depth));

    const waits = await engine.evaluate(async ({ ask, cancel }) => {
      const all = [];
      for (const stale of Array(10).fill(["move?level=expert&depth=40", "review?pos=1717262635"]).flat()) {
        const { id } = ask(`api/v1/connect4/${stale}`);
        await new Promise((resolve) => setTimeout(resolve, 25));
        const dropped = performance.now();
        cancel(id);
        await ask("api/v1/connect4/analysis?pos=4").answer;
        all.push(performance.now() - dropped);
      }
      return all;
    });
    report(
      "an answer after a dropped search",
      share(waits, 0.5).toFixed(0),
      "ms; at worst",
      share(waits, 1).toFixed(0),
      "ms",
    );

    const [{ puzzles }] = await timed(engine, ["simpei/puzzles", "connect4/puzzles"]);
    await timed(
      engine,
      puzzles.slice(-20).map(({ pos }: { pos: string }) => `simpei/review?pos=${encodeURIComponent(pos)}`),
    );
    report(
      "memory, after all that and 20 Simpei reviews",
      await worker.evaluate("memory.buffer.byteLength >> 20"),
      "MB",
    );
    await worker.evaluate("close()").catch(() => {});
  }
});
