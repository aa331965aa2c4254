import { button, clickMove, detail, expect, expectAccessible, headline } from "./support/fixtures";
import { deadline, presence, seatTwo, setHidden, test } from "./support/friends";

test("a player who stays and never moves runs out of time, and the claim is in sight on a phone", async ({
  page: bob,
  request,
  visit,
}) => {
  const seats = await seatTwo(request, "", { move_seconds: 3 });
  await bob.goto(seats.bob.link);
  const ann = await visit(seats.ann.link);
  await clickMove(ann, "4");
  await expect(deadline(ann)).toHaveText(/^With no move, you can claim the win in 0:0\d\.$/);
  await expect(detail(bob)).toContainText("Your time is up");
  await expect(detail(ann)).toContainText("Bob is out of time");
  await expect(presence(ann)).toHaveText("Bob is here");
  await button(ann, "Offer a draw").click();
  await expect(button(ann, "Withdraw")).toBeVisible();
  await expect(button(ann, "Claim the win")).toBeInViewport({ ratio: 1 });
  await expectAccessible(ann);
  await button(ann, "Claim the win").click();
  await expect(headline(ann)).toHaveText("You win!");
  await expect(detail(bob)).toHaveText("You didn’t move in time.");
});

test("a hidden tab and My games only peek, so the player stays away", async ({ page: ann, request, visit }) => {
  const seats = await seatTwo(request);
  const fetched: string[] = [];
  ann.on("request", (sent) => /\/rooms\/[^/]+$/.test(sent.url()) && fetched.push(new URL(sent.url()).search));
  await ann.clock.install();
  await ann.goto(seats.ann.link);
  const bob = await visit(seats.bob.link);
  await expect(ann).toHaveTitle(/^● /);
  await setHidden(ann, true);
  await ann.clock.fastForward("02:01");
  await expect.poll(() => fetched.length).toBe(1);
  await expect(presence(bob)).toHaveText("Ann is away");
  await expect(deadline(bob)).toHaveText(/^If that lasts, you can claim the win in (10:00|9:\d\d)\.$/);
  await expect(deadline(bob)).toBeInViewport({ ratio: 1 });
  await setHidden(ann, false);
  await expect(presence(bob)).toHaveText("Ann is here");
  await expect(deadline(bob)).toHaveText("");
  await ann.getByRole("link", { name: "Friend" }).click();
  await expect(ann.locator(".my-games li")).toContainText("Your turn");
  expect(new Set(fetched)).toEqual(new Set(["?peek=true"]));
});

test("an absence can be claimed only when the server agrees that it was long", async ({ page, request }) => {
  await page.clock.setFixedTime(0);
  await page.goto((await seatTwo(request, "4")).ann.link);
  await expect(deadline(page)).toContainText("If that lasts");
  await page.clock.setFixedTime(11 * 60_000);
  await expect(detail(page)).toContainText("Bob has been away too long");
  await button(page, "Claim the win").click();
  await expect(detail(page)).toHaveText("It is too early to claim the win.");
});

test("a player is told what will happen when the opponent has left on their turn", async ({ page, request }) => {
  await page.goto((await seatTwo(request)).ann.link);
  await expect(deadline(page)).toHaveText("If that lasts 10 min after your move, you can claim the win.");
  await page.goto((await seatTwo(request, "", { pace: "days", move_seconds: 3 * 86_400 })).ann.link);
  await expect(deadline(page)).toHaveText(
    /^You have (3 days|2 days 23 hr) to move\. If no reply comes in 3 days, you can claim the win\.$/,
  );
});
