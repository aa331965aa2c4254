import { addressed, expectDrawn, link, reason } from "./support/coach";
import {
  button,
  clickMove,
  detail,
  expect,
  expectAccessible,
  expectMoves,
  headline,
  open,
  spot,
  test,
} from "./support/fixtures";
import { PAIRED, WAITING } from "./support/plans";

const game = "connect4";

test("a plan is drawn and told, and each of the opponent's lines shows what stops it", async ({ page }) => {
  await open(page, "plan", { game, pos: PAIRED });
  await expect(headline(page)).toHaveText("Red’s safe plan");
  await expectDrawn(page, ".mark-own", "c2 c4 c6 g2 g4 g6");
  await expectDrawn(page, ".mark-half", "a1 b1");
  await expect(page.locator(".plan-words")).toContainText("one cell of a pair (a1 and b1), take the other");
  await expect(page.getByRole("list", { name: "What the marks mean" })).toContainText("Red will get c2, c4, c6, g2");

  await page.locator('.mark-tap[data-at="a1"] rect').click();
  await expect(headline(page)).toContainText("Line a1–d1");
  await expect(detail(page)).toHaveText("Red answers either of a1 and b1 with the other.");
  await expectDrawn(page, ".mark-own", "");
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expectDrawn(page, ".mark-own", "c2 c4 c6 g2 g4 g6");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".plan-lines button").first()).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: /^a1–a4/ }).click();
  await expect(detail(page)).toHaveText(/^Red answers a\d with a\d, right on top\.$/);
});

test("the plan alone answers whoever tries to break it, over a reload and an undo", async ({ page }) => {
  await open(page, "plan", { game, pos: WAITING });
  await expectDrawn(page, ".mark-target", "f3");
  await expectDrawn(page, ".mark-cross", "f2");
  await link(page, "Try to break it").click();
  await expect(spot(page, "6")).toHaveAccessibleName(/Column 6 is poisoned: Red loses by playing f2/);

  await clickMove(page, "7");
  await expect(detail(page)).toHaveText("Blue answers on top, on g6.");
  await page.reload();
  await expectMoves(page, WAITING.length + 2);
  await clickMove(page, "6");
  await expect(headline(page)).toHaveText("Blue wins!");
  await expect(detail(page)).toContainText("The plan held");
  await button(page, "Undo").click();
  await expectMoves(page, WAITING.length + 2);
  await button(page, "Start again").click();
  await expectMoves(page, WAITING.length);
  expect(addressed(page).try).toBe(WAITING);
});

test("a link with no plan, or with moves that leave it, says so", async ({ page }) => {
  await open(page, "plan", { game, pos: "44" });
  await expect(page.getByRole("alert")).toContainText("No plan here");
  for (const tried of [`${WAITING}16`, "44"]) {
    await open(page, "plan", { game, pos: WAITING, try: tried });
    await expect(page.getByRole("alert")).toContainText("Those moves don’t follow this plan");
    await button(page, "Start again").click();
    await expectMoves(page, WAITING.length);
  }
});

test("a hint and the analysis board give the plan that a move sets up", async ({ page }) => {
  const pos = "42671322433362722633776";
  await open(page, "play", { game, pos, side: "2" });
  await button(page, "Hint").click();
  await button(page, "Show the move").click();
  await expect(reason(page, "plan")).toContainText(/^Red wins with d4 and e4: .* Your rule:/);
  await expectDrawn(page, ".mark-target", "d4 e4");

  await open(page, "analyse", { game, pos });
  await expect(page.locator(".plan-card")).toContainText("A plan begins with 7.");
  await clickMove(page, "7");
  await expectDrawn(page, ".mark-target", "d4 e4");
  await link(page, "Why it holds").click();
  await expect(headline(page)).toHaveText("Red’s winning plan");
});

test("a hint gives the plan in place of its threat, or after a threat that comes sooner", async ({ page }) => {
  await open(page, "play", { game, pos: "44444345133153", side: "1" });
  await button(page, "Hint").click();
  await button(page, "Show the move").click();
  await expect(page.locator("[data-reason]")).toHaveText(/^Blue wins by waiting on f3: .* Your rule:/);
  await expectDrawn(page, ".mark-own", "b2 b4 b6");

  await open(page, "play", { game, pos: "4453554545543", side: "2" });
  await button(page, "Hint").click();
  await button(page, "Show the move").click();
  await expect(reason(page, "own_parity")).toContainText("Red has a threat on f4");
  await expect(reason(page, "plan")).toContainText("Red wins by waiting on f4");
});

test("a lesson draws the plan that its answer sets up, and offers to break it", async ({ page }) => {
  await open(page, "learn", { game, lesson: "odd_threat", step: "find" });
  await clickMove(page, "6");
  await expectDrawn(page, ".mark-cross", "e2");
  await link(page, "Try to break it").click();
  await expect(detail(page)).toHaveText("You are Red. Even a draw breaks the plan.");
});
