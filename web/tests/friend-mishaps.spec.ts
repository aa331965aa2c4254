import type { Page } from "@playwright/test";
import { button, clickMove, detail, expect, expectMoves, headline, open } from "./support/fixtures";
import { seatTwo, test } from "./support/friends";

/** Moves while the moves can't get through, in any tab. The function that it returns lets them. */
async function moveInVain(page: Page, link: string, move: string) {
  await page.goto(link);
  await page.context().route("**/moves", (route) => route.abort());
  await clickMove(page, move);
  await expect(headline(page)).toHaveText("Move not sent yet");
  return () => page.context().unrouteAll();
}

test("an unsent move shows as such through a reload and in another tab, and is played once", async ({
  page,
  context,
  request,
}) => {
  const { bob, look } = await seatTwo(request, "L I O Q M", { game: "simpei" });
  const mend = await moveInVain(page, bob.link, "G(L>E)");
  await page.reload();
  const other = await context.newPage();
  await other.goto(bob.link);
  for (const tab of [page, other]) {
    await expect(headline(tab)).toHaveText("Move not sent yet");
    await expectMoves(tab, 6);
  }
  await other.getByRole("link", { name: "Friend" }).click();
  await expect(other.locator(".my-games li")).toContainText("Move not sent yet");
  await mend();
  await expect(headline(page)).toHaveText("Ann’s turn");
  await expect(other.locator(".my-games li")).toContainText("Ann’s turn");
  expect((await look()).position.pos).toBe("L I O Q M G(L>E)");
});

test("a move made offline is sent on return to any screen", async ({ page, context, request }) => {
  const { ann, look } = await seatTwo(request);
  await page.goto(ann.link);
  await expectMoves(page, 0);
  await context.setOffline(true);
  await clickMove(page, "4");
  await expect(detail(page)).toContainText("It is kept here");
  await page.close();
  await context.setOffline(false);
  await open(await context.newPage(), "learn");
  await expect.poll(async () => (await look()).position.pos).toBe("4");
});

test("an unsent move shows even while its room can't be loaded", async ({ page, request }) => {
  await moveInVain(page, (await seatTwo(request)).ann.link, "4");
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { name: "Move not sent yet" })).toBeVisible();
});

test("a player is told once of a move that came too late", async ({ page, request }) => {
  const { ann, bob } = await seatTwo(request);
  const mend = await moveInVain(page, ann.link, "4");
  await page.getByRole("link", { name: "Friend" }).click();
  await bob.act("resign");
  await mend();
  await page.getByRole("link", { name: "Your last move wasn’t played." }).click();
  await expect(detail(page)).toHaveText("Your last move wasn’t played. Bob resigned.");
  await expectMoves(page, 0);
  await page.getByRole("link", { name: "Friend" }).click();
  await expect(page.locator(".my-games li")).toContainText("You win!");
  await expect(page.locator(".my-games li")).not.toContainText("wasn’t played");
});

test("one error from the server or a proxy costs neither the board nor a move", async ({ page, request }) => {
  for (const [status, code] of [
    [404, "not_found"],
    [404],
    [429],
    [500, "internal"],
    [503, "storage_failed"],
  ] as const) {
    const { ann } = await seatTwo(request);
    const answer = code ? { status, json: { status, code, detail: "" } } : { status, body: "<h1>Error</h1>" };
    await page.goto("about:blank");
    for (const path of ["hosting", "events", "moves", "rooms/*?peek=true"]) {
      await page.route(`**/${path}`, (route) => route.fulfill(answer), { times: 1 });
    }
    await page.goto(ann.link);
    await clickMove(page, "4");
    await page.getByRole("link", { name: "Friend" }).click();
    await expect(page.locator(".my-games li").first(), `${status} ${code}`).toContainText("Bob’s turn");
  }
});

test("a room that was refused can be tried again", async ({ page, request }) => {
  const json = { status: 503, code: "rooms_unavailable", detail: "" };
  await page.route("**/events", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await page.goto((await seatTwo(request)).ann.link);
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("Your turn");
});
