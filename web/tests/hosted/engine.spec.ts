// The engine in its worker: what it downloads, how it fails, and that it answers as the server does.

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, clickMove, expect, expectMoves, open } from "../support/fixtures";
import type { Host } from "../support/host";
import { startEngine, test } from "../support/hosted";
import { Server } from "../support/server";

test.beforeEach(({ context }) =>
  context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker")),
);

const notice = (page: Page) => page.locator(".toast");
const downloaded = (host: Host) => host.sent.flatMap(({ name }) => /^assets\/(.*)-\w+\.bin$/.exec(name)?.[1] ?? []);

test("the board takes a move before the engine comes, and data comes when it is first needed", async ({
  page,
  host,
}) => {
  const release = host.hold("engine-");
  await page.goto("./");
  await clickMove(page, "4");
  await expectMoves(page, 1);
  const compressed = () => host.sent.reduce((sum, { content }) => sum + gzipSync(content).length, 0);
  expect(compressed()).toBeLessThan(100_000);
  await expect(notice(page)).toContainText("Downloading");
  release();
  await expectMoves(page, 2);
  await expect(notice(page)).toHaveCount(0);
  expect(compressed()).toBeLessThan(1_800_000);

  await open(page, "play", { game: "simpei", level: "1", side: "2" });
  await expectMoves(page, 1);
  expect(downloaded(host)).toEqual(["engine"]);
  await open(page, "play", { game: "simpei", level: "perfect", side: "2", pos: "start" });
  await expect.poll(() => downloaded(host)).toEqual(["engine", "simpei-table"]);
});

test("a search that would never end lets quick questions by, and stops when it is dropped", async ({ page }) => {
  await page.goto("./");
  await expectMoves(page, 0);
  const { engine } = await startEngine(page);
  const statuses = await engine.evaluate(async ({ ask, cancel }) => {
    const endless = ask("api/v1/connect4/move?level=expert&depth=2000");
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const quick = await ask("api/v1/connect4/position?pos=44").answer;
    cancel(endless.id);
    return [quick.status, JSON.parse((await endless.answer).body).detail];
  });
  expect(statuses).toEqual([200, "context canceled"]);
});

for (const file of ["engine", "connect4-book"]) {
  const faults: Record<string, Host["tamper"]> = {
    "A download failed": (_, __, response) => void response.destroy(),
    "A download came damaged": (_, content) => Buffer.from(content).fill(7, 5000, 5010),
    "The site has changed": (_, __, response) => void response.writeHead(404).end(),
  };
  test(`a fault in the download of ${file} is explained, and the game goes on when it ends`, async ({ page, host }) => {
    for (const [i, [message, fault]] of Object.entries(faults).entries()) {
      host.tamper = (name, ...rest) => (name.includes(`${file}-`) ? fault?.(name, ...rest) : rest[0]);
      if (i === 0) await open(page, "play", { level: "perfect", side: "2" });
      await expect(notice(page)).toContainText(message);
    }
    host.tamper = undefined;
    await expectMoves(page, 1);
    await expect(notice(page)).toHaveCount(0);
  });
}

const LACKS = {
  "needs WebAssembly": "delete globalThis.WebAssembly;",
  "too little memory": "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory'); };",
};

for (const [message, lack] of Object.entries(LACKS)) {
  test(`a browser gets the message "${message}", and keeps the game`, async ({ page, host }) => {
    host.tamper = (name, content) => (name.includes("worker-") ? Buffer.concat([Buffer.from(lack), content]) : content);
    await page.goto("./");
    await clickMove(page, "4");
    await expect(notice(page)).toContainText(message);
    host.tamper = undefined;
    await page.reload();
    await expectMoves(page, 2);
  });
}

test("an engine that runs out of memory in a search says so", async ({ playwright, launchOptions, host }) => {
  // 11 MB, which the engine starts in, and which its table and book don't fit.
  const args = [...(launchOptions.args ?? []), "--js-flags=--wasm-max-mem-pages=176"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${host.url}#/play?level=perfect&side=2`);
  await expect(notice(page)).toContainText("too little memory");
  await browser.close();
});

test("seeded games get the same answers from the engine as from the server", async ({ page, request, server }) => {
  await page.goto("./");
  await expectMoves(page, 0);
  const { engine } = await startEngine(page);
  async function both(path: string, query: Record<string, string | number> = {}) {
    const url = `api/v1/${path}?${new URLSearchParams(query as Record<string, string>)}`;
    const [ours, theirs] = await Promise.all([
      engine.evaluate(({ ask }, question) => ask(question).answer, url),
      request.get(`${server.url}/${url}`),
    ]);
    // What a search costs depends on the clock, and on the table's size and contents.
    const answer = (text: string) => ({ ...JSON.parse(text), time_ms: 0, nodes: 0 });
    expect([ours.status, answer(ours.body)], url).toEqual([theirs.status(), answer(await theirs.text())]);
    return answer(ours.body);
  }

  for (const { id, levels, rungs = [] } of (await both("games")).games) {
    const players = [...levels, ...rungs];
    let seed = 0;
    while (seed < 2 * players.length) {
      let position = await both(`${id}/position`);
      while (position.result === "ongoing" && position.moves.length < 42) {
        const { pos } = position;
        const { move } = await both(`${id}/move`, {
          pos,
          level: players[seed % players.length],
          seed: seed++,
          depth: 6,
        });
        if (seed % 4 === 0) {
          await both(`${id}/analysis`, { pos });
          await both(`${id}/hint`, { pos });
          await both(`${id}/explain`, { pos, move });
        }
        position = await both(`${id}/position`, { pos: [position.setup, ...position.moves, move].join(" ") });
      }
      await both(`${id}/review`, { pos: position.pos });
    }
    const puzzle = await both(`${id}/puzzles/daily`, { date: "2027-03-01" });
    const { legal } = await both(`${id}/position`, { pos: puzzle.pos });
    await both(`${id}/puzzles/${puzzle.id}/attempt`, { move: legal[0] });
    await both(`${id}/puzzles`, { grade: 2 });
    await both(`${id}/lessons`);
    await both(`${id}/position`, { pos: "4 & ?" });
  }
});

test("serve --site has the engine in the browser, and friends under the public path", async ({ page, browser }) => {
  const server = new Server();
  await server.start();
  await server.kill();
  const base = `${server.url}/games/`;
  await server.start("--site", process.env.INAROW_SITE ?? "", "--public-url", base);
  try {
    await page.goto(`${base}#/play?level=expert&side=2`);
    await expectMoves(page, 1);
    await page.goto(`${base}#/friend`);
    await button(page, "Create an invitation").click();
    const invitation = await page.getByRole("textbox", { name: "Invitation link" }).inputValue();
    expect(invitation).toContain(`${base}#/friend`);
    const friend = await browser.newPage();
    await friend.goto(invitation);
    await button(friend, "Accept and play").click();
    await expectMoves(page, 0);
    await friend.close();
  } finally {
    await server.remove();
  }
});
