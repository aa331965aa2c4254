import type { Page } from "@playwright/test";
import { expectDrawn, link, reason, refuse } from "./support/coach";
import { button, clickMove, detail, expect, expectAccessible, headline, open, test } from "./support/fixtures";
import { scriptComputer } from "./support/games";
import {
  answer,
  cardDueIn,
  courseOf,
  keyOf,
  openDrill,
  openWholeGame,
  remember,
  settled,
  slip,
  stored,
  winGame,
} from "./support/trainer";

const GAME = "connect4";
const key = (page: Page, pos: string) => keyOf(page, GAME, pos);

test("a plan is drawn, its own moves win, and a helped try comes back soon", { tag: "@server" }, async ({ page }) => {
  await page.clock.install();
  await open(page, "play", { game: GAME, level: "perfect" });
  await link(page, "Learn to beat it").click();
  await expect(link(page, "Start")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Start").click();
  await expect(headline(page)).toHaveText("A plan holds");
  await expect(page.locator(".plan-words")).toContainText("Your rule");
  await expect(page.locator(".stage .mark-sign").first()).toBeVisible();
  await expectAccessible(page);

  await settled(page);
  while ((await headline(page).textContent()) === "A plan holds") {
    await button(page, "Hint").click();
    await expect(detail(page)).toContainText("Play column");
    const before = await page.locator(".moves li").count();
    await page.keyboard.press(/\d/.exec(await detail(page).innerText())?.[0] ?? "");
    await expect.poll(() => page.locator(".moves li").count()).toBeGreaterThan(before);
    await settled(page);
  }
  await expect(headline(page)).toHaveText("You finished it!");
  await link(page, "Trainer").click();
  await expect(link(page, "Finish 1: Learning")).toBeVisible();
  await page.clock.fastForward("06:00");
  await expect(link(page, "Finish 1: Due")).toBeVisible();
  await expect(page.getByText("1 exercise is due.")).toBeVisible();
});

test("a slip in a plan names the rule that was broken", async ({ page }) => {
  await openDrill(page, GAME, "finish", -1);
  await expect(headline(page)).toHaveText("A plan holds");
  await slip(page, GAME);
  await expect(page.locator(".trainer-plan")).toContainText("You left the plan: ");
});

test("a slip stops play and says why, and counts once over a reload", async ({ page }) => {
  const id = await openWholeGame(page, GAME, "44");
  await settled(page);
  await answer(page, "4");
  await clickMove(page, "1");
  await expect(headline(page)).toHaveText("The win slipped");
  await expect(page.locator(".reasons li").first()).toBeVisible();
  await expect(page.locator(".reasons")).not.toContainText("Better");
  await expectAccessible(page);
  await page.reload();
  await expect(headline(page)).toHaveText("The win slipped");
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("Keep the win");
  expect(await answer(page, "4")).toMatch(/^4 4 4 \d$/);

  const { cards } = await stored(page, GAME);
  expect(cards[`game:${id}`]).toMatchObject({ clean: false, reps: 1 });
  expect(cards[`move:${id}`]).toMatchObject({ clean: false, reps: 1, to: await key(page, "444") });
});

test("a slip with no reason of its own shows the win that was missed", { tag: "@server" }, async ({ page }) => {
  await openDrill(page, "simpei", "reach", 3);
  expect(await settled(page)).toBe("L M K J(K>B,L>E) G");
  await clickMove(page, "D(G>R)");
  await expect(headline(page)).toHaveText("The win slipped");
  await expect(page.locator(".reasons li")).toHaveCount(1);
  await expect(reason(page, "double_reach")).toContainText("Better");
  await reason(page, "double_reach").click();
  await expectDrawn(page, ".mark-label", "J M V");
  // A point that is labelled with its own name doesn't get its letter too.
  await expect(page.locator(".stage .letter")).toHaveCount(22);
  await button(page, "Try again").click();
  expect(await answer(page, "D(G>C)")).toContain("G D(G>C) ");
});

test("the middle game is done once a plan holds", { tag: "@server" }, async ({ page }) => {
  const id = await openDrill(page, "simpei", "reach");
  await expect(headline(page)).toHaveText("Reach a plan");
  await winGame(page, "simpei", () => link(page, "Next").isVisible());
  await expect(headline(page)).toHaveText("The win is in sight");
  expect((await stored(page, "simpei")).cards[`reach:${id}`]?.due).toBeGreaterThan(Date.now() + 86_000_000);
  await link(page, "Next").click();
  await expect(page.locator(".trainer-facts")).toContainText("Middle game 2");
});

test("a whole game of Simpei, in any of its images, masters its first reply", async ({ page }) => {
  await openWholeGame(page, "simpei", "L M H");
  await expect(page.locator(".moves li")).toHaveCount(1);
  await winGame(page, "simpei");
  await expect(headline(page)).toHaveText("You beat Perfect!");
  await expect(detail(page)).toHaveText("With no slip and no hint.");
  await link(page, "Trainer").click();
  await expect(link(page, "First reply H: Mastered")).toBeVisible();
  await expect(page.locator('.reply-map .mark-label[data-at="H"]')).toHaveText("H ✓");
});

test("the defender plays the line that is due, in either mirror image", { tag: "@server" }, async ({ page }) => {
  // After 44444 every reply holds out as long as any other.
  const [two, three, four, five = ""] = await Promise.all(["44", "444", "4444", "44444"].map((pos) => key(page, pos)));
  const reply = async (column: number, days: number) => ({
    [`move:${await key(page, `44444${column}`)}`]: cardDueIn(days, { from: [five] }),
  });
  const cards = {
    [`game:${two}`]: cardDueIn(5),
    [`move:${two}`]: cardDueIn(5, { to: three }),
    [`move:${four}`]: cardDueIn(5, { from: [`${three}`], to: five }),
    ...(await reply(4, 1)),
    ...(await reply(3, 2)),
    ...(await reply(2, -1)),
  };
  await remember(page, GAME, { cards });
  await expect(link(page, "First reply 4: Due")).toBeVisible();
  await link(page, "Continue").click();
  await settled(page);
  await answer(page, "4");
  await answer(page, "4");
  expect(await answer(page, "4")).toMatch(/^4 4 4 4 4 [26]$/);
});

test("a move that leads back to known ground is suggested", { tag: "@server" }, async ({ page }) => {
  // The learner has met 4164 by another order of moves. After 41, both 6 and 4 win.
  await remember(page, GAME, { cards: { [`move:${await key(page, "4164")}`]: cardDueIn(3, { to: "elsewhere" }) } });
  await openWholeGame(page, GAME, "41");
  await settled(page);
  const mirrored = (await answer(page, "4")) === "4 7";
  await expect(detail(page)).toContainText("leads back to what you know");
  await expect(button(page, "Suggest")).toBeVisible();
  await answer(page, "4");
  const move = mirrored ? "2" : "6";
  await expect(detail(page)).toHaveText(`That wins too, but ${move} led back to what you know.`);
  await button(page, `Go back to play ${move}`).click();
  await button(page, "Hint").click();
  await expect(detail(page)).toHaveText(`Play column ${move}. It leads back to what you know.`);
});

test("the deciding move of one's own game comes back as a puzzle", { tag: "@server" }, async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await open(page, "play", { game: GAME, side: "2", level: "hard", pos: "71717" });
  await clickMove(page, "1");
  await (await nextRequest()).answer("7");
  await link(page, "Review").click();
  await link(page, "Practise move 4 in My mistakes").click();
  await expect(page.getByText("In the game you played 1.")).toBeVisible();
  await expectAccessible(page);
  await clickMove(page, "4");
  await expect(headline(page)).toHaveText("Solved!");
  await expect(page.locator(".trainer-facts")).toContainText("Mastered");

  await button(page, "Remove from the list").click();
  await open(page, "review", { game: GAME, side: "2", pos: "7171717" });
  await expect(button(page, "Add move 4 to My mistakes")).toBeVisible();
});

test("someone else's game is added only when asked, and its mirror image is the same", async ({ page }) => {
  await open(page, "review", { game: GAME, side: "2", pos: "7171717", move: "4" });
  await button(page, "Add move 4 to My mistakes").click();
  await open(page, "review", { game: GAME, side: "2", pos: "1717171", move: "4" });
  await expect(link(page, "Practise move 4 in My mistakes")).toBeVisible();
  await open(page, "learn", { game: GAME });
  await expect(page.locator(".trainer-entry")).toContainText("1 exercise is due.");
  await page.locator(".trainer-entry").click();
  await expect(link(page, "Mistake 1: New")).toBeVisible();
});

test("two tabs keep each other's progress, and damage loses only itself", { tag: "@server" }, async ({ page }) => {
  const { finish } = await courseOf(page, "simpei");
  const [damaged, sound] = [finish[2], finish[3]].map((drill) => `finish:${drill?.key}`);
  const cards = { [`${damaged}`]: { ...cardDueIn(1), difficulty: 0 }, [`${sound}`]: cardDueIn(1) };
  await remember(page, "simpei", { cards, mistakes: { x: 1 } });
  const other = await page.context().newPage();
  await Promise.all([openDrill(page, "simpei", "finish", 0), openDrill(other, "simpei", "finish", 1)]);
  await Promise.all([winGame(page, "simpei"), winGame(other, "simpei")]);
  await link(page, "Trainer").click();
  for (const name of ["1: Mastered", "2: Mastered", "3: New", "4: Mastered"]) {
    await expect(link(page, `Finish ${name}`)).toBeVisible();
  }
});

test("progress goes through a saved file, and the later try stands", { tag: "@server" }, async ({ page }) => {
  const [first, second, third] = (await courseOf(page, GAME)).finish.map((drill) => `finish:${drill.key}`);
  const missed = { ...cardDueIn(1), clean: false, last: Date.now() };
  const mistakes = { [await key(page, "717")]: { pos: "717", move: "1", side: 2, goal: "keep", last: 1 } };
  await remember(page, GAME, { cards: { [`${first}`]: cardDueIn(1), [`${second}`]: cardDueIn(1) }, mistakes });
  await button(page, "Settings").click();
  const download = page.waitForEvent("download");
  await page.locator(".transfer button").first().click();
  const file = await (await download).path();

  await remember(page, GAME, { cards: { [`${second}`]: missed, [`${third}`]: cardDueIn(-1) } });
  await button(page, "Settings").click();
  await page.locator(".transfer input").setInputFiles(file);
  await expect(page.locator(".transfer [role=status]")).toContainText("Loaded");
  await page.keyboard.press("Escape");
  for (const name of ["Finish 1: Mastered", "Finish 2: Learning", "Finish 3: Due", "Mistake 1: New"]) {
    await expect(link(page, name)).toBeVisible();
  }
});

test("a move waits for a solver that gave up, and is then judged", { tag: "@server" }, async ({ page }) => {
  await refuse(page, /trainer\/turn/, 1);
  await openDrill(page, "simpei", "reach");
  await slip(page, "simpei");
  await page.getByRole("alert").getByRole("button").click();
  await expect(headline(page)).toHaveText("The win slipped");
});
