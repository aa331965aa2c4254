import type { Page } from "@playwright/test";
import { frameOf, test } from "./support/blog";
import { addressed, link, SEVEN } from "./support/coach";
import { button, clickMove, detail, expect, expectAccessible, expectMoves, headline, open } from "./support/fixtures";
import { SCRIPTS } from "./support/games";
import { drawableLanguages, layoutFaults } from "./support/layout";
import { Server } from "./support/server";

const SIMPEI = SCRIPTS.simpei.moves.join(" ");
const fullLink = (frame: Page) => link(frame, "Open in inarow");
const snippet = (page: Page) => page.getByRole("textbox", { name: "Code for your page" });

test("a reader plays on from the position, undoes no further, and carries on in the full page", async ({
  page,
  blog,
  baseURL,
}) => {
  const frame = await blog.post(page, frameOf(baseURL, "embed?v=1&game=connect4&pos=445"));
  await expect(headline(frame)).toHaveText("Your turn");
  await expect(frame.locator("header")).toHaveCount(0);
  await expect(button(frame, "Undo")).toBeDisabled();
  await expectAccessible(frame);
  const entries = await page.evaluate(() => history.length);

  await clickMove(frame, "3");
  await expectMoves(frame, 5);
  await button(frame, "Undo").click();
  await expectMoves(frame, 3);
  await expect(button(frame, "Undo")).toBeDisabled();
  await page.keyboard.press("6");
  await expectMoves(frame, 5);
  expect(await page.evaluate(() => history.length), "the host's Back button").toBe(entries);

  const opened = page.context().waitForEvent("page");
  await fullLink(frame).click();
  const full = await opened;
  await expectMoves(full, 5);
  expect(addressed(full)).toMatchObject({ level: "easy", side: "2" });
  await expect(full.locator("header")).toBeVisible();

  await button(frame, "Start again").click();
  await expectMoves(frame, 3);
});

test("the computer moves first for a reader on the other side, and two people finish a game", async ({ page }) => {
  await open(page, "embed", { game: "simpei", side: "2", level: "2" });
  await expectMoves(page, 1);
  await expect(headline(page)).toHaveText("Your turn");

  await open(page, "embed", { game: "simpei", level: "two", pos: "G F H" });
  await expectMoves(page, 3);
  for (const move of SCRIPTS.simpei.moves.slice(3)) await clickMove(page, move);
  await expect(headline(page)).toHaveText("Blue wins!");
  await expect(fullLink(page)).toHaveAttribute("href", /^#\/review\?/);
});

test("a replay steps by button and by key, and says each move", async ({ page, blog, baseURL }) => {
  const frame = await blog.post(page, frameOf(baseURL, `embed?game=simpei&mode=replay&move=3&pos=${SIMPEI}`));
  await expectMoves(frame, 3);
  await button(frame, "One move on").click();
  await expect(detail(frame)).toContainText("It flings G to B and H to N");
  await expectAccessible(frame);
  await page.keyboard.press("End");
  await expect(headline(frame)).toHaveText("Blue wins!");
  await page.keyboard.press("ArrowLeft");
  await expectMoves(frame, 9);
  await expect(fullLink(frame)).toHaveAttribute("href", /^#\/analyse\?.*move=9/);
});

test("any position is a puzzle, with the goal that the solver gives", async ({ page, blog, baseURL }) => {
  const frame = await blog.post(page, frameOf(baseURL, "embed?game=simpei&mode=puzzle&pos=L I O"));
  await expect(headline(frame)).toHaveText("Win in 2 moves");
  await expect(fullLink(frame)).toHaveAttribute("href", /^#\/play\?.*level=perfect&side=2/);
  await expectAccessible(frame);
  await clickMove(frame, "E");
  await expect(headline(frame)).toHaveText("Not that one");
  await button(frame, "Try again").click();
  await button(frame, "Hint").click();
  await button(frame, "Show the move").click();
  await expect(detail(frame)).toHaveText("Play M.");
  await clickMove(frame, "M");
  await expect(headline(frame)).toHaveText("Win in 1 move");
  await clickMove(frame, "E");
  await expect(headline(frame)).toHaveText("Solved!");
  await button(frame, "Start again").click();
  await expect(headline(frame)).toHaveText("Win in 2 moves");

  for (const [pos, goal, move] of [
    ["start", "Keep the win", "4"],
    ["3", "Save the game", "4"],
  ] as const) {
    await open(page, "embed", { game: "connect4", mode: "puzzle", pos });
    await expect(headline(page)).toHaveText(goal);
    await clickMove(page, move);
    await expect(headline(page)).toHaveText("Solved!");
  }
});

test("a bad link says what is wrong with it, as text", async ({ page }) => {
  for (const [params, text] of [
    [{ mode: "<b>quiz" }, "mode is “<b>quiz”, and must be one of these: play, replay, puzzle"],
    [{ side: "3" }, "side is “3”"],
    [{ pos: "1111111" }, "Move 7: Column 1 is full."],
    [{ mode: "replay", pos: "4q" }, "“q”"],
    [{ mode: "puzzle", pos: "4" }, "the side to move loses whatever it plays"],
    [{ mode: "puzzle", pos: "1212121" }, "The game is already over."],
    [{ mode: "puzzle", id: "missing" }, "There is no such puzzle."],
    [{ v: "2" }, "newer version"],
    [{ game: "chess" }, "a game that we don’t have"],
  ] as const) {
    await open(page, "embed", { game: "connect4", ...params });
    await expect(page.getByRole("alert")).toContainText(text);
    await expect(page.getByRole("link")).toHaveAttribute("target", "_blank");
  }
  await open(page, "embed", { game: "connect4", level: "nobody", side: "2" });
  await expect(detail(page)).toContainText("There is no such level");
});

test("it neither reads nor changes what the visitor has stored", async ({ page }) => {
  await open(page, "play", { game: "connect4", level: "two" });
  await clickMove(page, "4");
  await expectMoves(page, 1);
  await page.addInitScript(() => {
    const storage = localStorage;
    Object.assign(window, { storage, touched: 0 });
    Object.defineProperty(window, "localStorage", {
      get: () => Reflect.set(window, "touched", Reflect.get(window, "touched") + 1) && storage,
    });
  });
  const touched = () => page.evaluate(() => Reflect.get(window, "touched"));
  const before = await page.evaluate(() => ({ ...localStorage }));

  // Only the fragment changes, as when the link is pasted into the address bar.
  await open(page, "embed", {
    game: "simpei",
    level: "two",
    pos: "G F H I(G>B,H>N) X Z T V T-E",
    theme: "dark",
    lang: "ru",
  });
  await expectMoves(page, 9);
  await clickMove(page, "F-R");
  await expect(page.locator(".winning")).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await open(page, "embed", { game: "connect4", mode: "puzzle", id: "daily" });
  await button(page, "Hint").click();
  await expect(button(page, "Show the move")).toBeVisible();
  expect(await touched()).toBe(0);
  expect(await page.evaluate(() => ({ ...Reflect.get(window, "storage") }))).toEqual(before);

  await open(page, "play", { game: "connect4" });
  await expectMoves(page, 1);
  expect(await touched()).toBeGreaterThan(0);
});

test("it works with every kind of storage blocked", async ({ page, blog, baseURL }) => {
  await page.addInitScript(() => {
    function get(): never {
      throw new DOMException("blocked", "SecurityError");
    }
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  const frame = await blog.post(page, frameOf(baseURL, "embed?game=connect4&level=perfect"));
  await clickMove(frame, "4");
  await expectMoves(frame, 2);
});

test("it fits a frame of any shape from 280 pixels up, in any language", { tag: "@server" }, async ({ page }) => {
  const sizes = [
    [280, 280],
    [280, 312],
    [280, 700],
    [420, 520],
    [447, 280],
    [450, 280],
    [440, 440],
    [900, 280],
    [1400, 1000],
  ];
  const screens = [
    [{ game: "simpei" }, ".target"],
    [{ game: "simpei", level: "two", pos: "JQX/CDK/1 L(K>E)" }, ".detail.notable"],
    [{ game: "simpei", mode: "replay", pos: SIMPEI, move: "4" }, ".piece"],
    [{ game: "connect4", mode: "puzzle", pos: SEVEN }, ".embed-controls button"],
  ] as const;
  const faults: string[] = [];
  for (const lang of await drawableLanguages(page)) {
    for (const [params, loaded] of screens) {
      await page.goto("about:blank");
      await open(page, "embed", { ...params, lang });
      await expect(page.locator(loaded).first()).toBeVisible();
      for (const [width = 0, height = 0] of sizes) {
        await page.setViewportSize({ width, height });
        const inSight = [".board", ".status", ".embed-controls", ".embed-controls > a"];
        const found = (await page.evaluate(layoutFaults, { languages: [lang], inSight }))[lang] ?? [];
        if (await page.evaluate(() => document.documentElement.scrollHeight > innerHeight)) found.push("it scrolls");
        const board = await page.locator(".board").boundingBox();
        if ((board?.height ?? 0) < 0.65 * Math.min(width, height)) found.push("the board is small");
        faults.push(...found.map((fault) => `${Object.values(params)} in ${lang} at ${width}×${height}: ${fault}`));
      }
    }
  }
  expect(faults).toEqual([]);
});

test("a friend's seat never opens in a frame", async ({ page, blog, baseURL, server }) => {
  const { room, secret } = await (
    await page.request.post(`${server.url}/api/v1/rooms`, { data: { game: "simpei" } })
  ).json();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const seat = `friend?v=1&game=simpei&room=${room.id}&seat=${secret}`;
  const frame = await blog.post(page, frameOf(baseURL, seat));
  await expect(frame.getByRole("alert")).toContainText("Games with friends don’t open inside another page");
  await expect(link(frame, "Open in a new tab")).toHaveAttribute("target", "_blank");

  // Nor by way of a board that was let in.
  const board = await blog.post(page, frameOf(baseURL, "embed?game=simpei"));
  await expect(headline(board)).toHaveText("Your turn");
  await page
    .locator("iframe")
    .evaluate((element, src) => element.setAttribute("src", src), new URL(`./#/${seat}`, baseURL).href);
  await expect(board.getByRole("alert")).toContainText("Games with friends don’t open");
  expect(asked.filter((url) => /api\/v1\/rooms|Friend-/.test(url))).toEqual([]);
});

test("the server lets only the origins that it was given frame it", { tag: "@server" }, async ({
  context,
  blog,
  baseURL,
}) => {
  const closed = new Server();
  await closed.start();
  const page = await context.newPage();
  try {
    for (const [server, origin] of [
      [closed.url, blog.origin],
      [baseURL, blog.origin.replace("localhost", "127.0.0.1")],
    ]) {
      const refused = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
      const frame = await blog.post(page, frameOf(server, "embed?game=connect4"), origin);
      await refused;
      await expect(frame.locator(".board")).toHaveCount(0);
    }
    await page.goto(`${closed.url}/#/analyse?game=connect4`);
    await button(page, "Picture or embed").click();
    await expect(page.getByRole("dialog")).toContainText("inarow serve --frame-ancestors");
  } finally {
    await closed.remove();
  }
});

test("the code that Embed gives works in another page, in each mode", async ({ page, context, blog }) => {
  const reader = await context.newPage();
  const pasted = async () => blog.post(reader, await snippet(page).inputValue());
  await open(page, "analyse", { game: "connect4", pos: `${SEVEN}66`, move: "14" });
  await expectMoves(page, 14);
  await button(page, "Picture or embed").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("button", { name: "Replay" })).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await expect((await pasted()).locator(".stepper")).toContainText("14 / 16");

  await dialog.getByRole("button", { name: "Puzzle" }).click();
  await expect(headline(await pasted())).toHaveText("Win in 3 moves");

  await dialog.getByRole("button", { name: "Play", exact: true }).click();
  await dialog.getByRole("button", { name: "Hard" }).click();
  await expect(fullLink(await pasted())).toHaveAttribute("href", new RegExp(`level=hard&side=1&pos=${SEVEN}$`));

  await open(page, "puzzles", { game: "simpei", id: "daily" });
  await expect(detail(page)).toContainText("You are");
  const goal = await headline(page).innerText();
  await button(page, "Picture or embed").click();
  const frame = await pasted();
  await expect(headline(frame)).toHaveText(goal);
  await expect(fullLink(frame)).toHaveAttribute("href", /^#\/puzzles\?v=1&game=simpei&id=\w{8}$/);
});

test("Embed gives no code for a lost position's puzzle, and keeps a link's text as text", async ({ page }) => {
  await open(page, "analyse", { game: "connect4", pos: "4" });
  await expectMoves(page, 1);
  await button(page, "Picture or embed").click();
  await button(page, "Puzzle").click();
  await expect(page.getByRole("dialog")).toContainText("loses whatever it plays");
  await expect(snippet(page)).toHaveCount(0);

  const pos = "L I O Q M G(L>E)";
  await open(page, "play", { game: "simpei", level: "two", pos });
  await expectMoves(page, 6);
  await button(page, "Picture or embed").click();
  const parsed = await snippet(page).evaluate((field: HTMLTextAreaElement) => {
    const { body } = new DOMParser().parseFromString(field.value.replace(/ style="[^"]*"/, ""), "text/html");
    return { elements: body.querySelectorAll("*").length, src: body.firstElementChild?.getAttribute("src") ?? "" };
  });
  expect(parsed.elements).toBe(1);
  expect(parsed.src).not.toMatch(/[<>" ]/);
  expect(new URLSearchParams(parsed.src.split("?")[1]).get("pos")).toBe(pos);
});
