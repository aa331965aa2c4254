// What goes wrong in other browser games: stray clicks, late replies, bad networks and bad links.

import { button, clickMove, drawnAt, expect, expectMoves, headline, open, spot, test } from "./support/fixtures";
import { addressedPos, scriptComputer } from "./support/games";

test("a double click makes one move, even when the next turn has begun between its clicks", async ({ page }) => {
  await open(page, "play", { game: "connect4", level: "two" });
  await expect(spot(page, "4")).toBeEnabled();
  // The clicks carry the times at which they were made, so the machine's speed doesn't matter.
  const clicks = await page.evaluateHandle(() => [1, 2].map((count) => new MouseEvent("click", { detail: count })));
  for (const index of [0, 1]) {
    await spot(page, "4").evaluate((column, [all, at]) => column.dispatchEvent(all[at] as Event), [
      clicks,
      index,
    ] as const);
    await expect(headline(page)).toHaveText("Red’s turn");
    await expect(spot(page, "4")).toBeEnabled();
  }
  await clickMove(page, "1");
  await expect.poll(() => addressedPos(page)).toBe("41");

  await open(page, "play", { game: "simpei", level: "two", pos: "G F H" });
  await spot(page, "I").dblclick();
  expect(await drawnAt(page, ".lifted"), "the second click would have taken the move back").toBe("G H");
});

for (const action of ["New game", "Undo"]) {
  test(`after ${action}, a reply that was on its way is dropped`, async ({ page }) => {
    const nextRequest = await scriptComputer(page);
    await page.goto("/");
    await clickMove(page, "4");
    const late = await nextRequest();
    await button(page, action).click();
    await expectMoves(page, 0);
    // The same move again, so that the late reply would fit.
    await clickMove(page, "4");
    const timely = await nextRequest();
    await late.answer("7");
    await timely.answer("1");
    await expect(headline(page)).toHaveText("Your turn");
    expect(addressedPos(page)).toBe("41");
  });
}

test("after a change of level, the old level's reply is dropped and the game goes on", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await page.goto("/");
  await clickMove(page, "4");
  const late = await nextRequest();
  await button(page, "Hard").click();
  const timely = await nextRequest();
  expect([late.level, timely.level]).toEqual(["easy", "hard"]);
  await late.answer("7");
  await timely.answer("1");
  await expect(headline(page)).toHaveText("Your turn");
  expect(addressedPos(page)).toBe("41");
});

test("the player's piece appears before the server answers, and survives a reload", async ({ page }) => {
  await page.goto("/");
  await expect(spot(page, "2")).toBeEnabled();
  await page.route("**/position?*", () => {});
  await clickMove(page, "2");
  await expect(page.locator(".piece")).toHaveAttribute("data-at", "b1");
  await page.unrouteAll();
  await page.reload();
  await expectMoves(page, 2);
  expect(addressedPos(page)).toMatch(/^2\d$/);
});

test("when the server can't be reached, the page says so, keeps the game and retries", async ({ page, server }) => {
  await open(page, "play", { game: "simpei", pos: "L I" });
  await expect(spot(page, "O")).toBeEnabled();
  await server.kill();
  try {
    await clickMove(page, "O");
    await expect(page.getByText("Can’t reach the server")).toBeVisible();
    expect(await drawnAt(page, ".piece")).toBe("I L O");
  } finally {
    await server.start();
  }
  await expectMoves(page, 4);
  await expect(page.getByText("Can’t reach the server")).toBeHidden();
});

test("a link that can't be followed names the cause, and loses no game", async ({ page }) => {
  await open(page, "play", { game: "connect4", level: "two", pos: "445" });
  await expectMoves(page, 3);
  const causes: [Record<string, string>, string][] = [
    [{ game: "connect4", pos: "1111111" }, "Move 7: Column 1 is full."],
    [{ game: "connect4", pos: "<img src=x>" }, "is not a move"],
    [{ game: "simpei", pos: "G F H I" }, "which must be flung"],
    [{ game: "simpei", pos: "G F H I(G>F,H>B)" }, "can’t land on F"],
    [{ game: "chess" }, "a game that we don’t have"],
    [{ game: "connect4", v: "2" }, "a newer version"],
  ];
  for (const [params, cause] of causes) {
    await open(page, "play", params);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto("/");
  await expect.poll(() => addressedPos(page)).toBe("445");
});
