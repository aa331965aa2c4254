import type { Page } from "@playwright/test";
import {
  test as base,
  button,
  clickMove,
  detail,
  drawnAt,
  expect,
  expectAccessible,
  expectMoves,
  headline,
  open,
  spot,
  watchForFaults,
} from "./support/fixtures";
import { SCRIPTS, tally } from "./support/games";

/** `visit` opens an address in a browser of its own, as another person would. */
const test = base.extend<{ visit(address: string): Promise<Page> }>({
  visit: async ({ browser }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (address) => {
      const page = await browser.newPage({ viewport: { width: 360, height: 640 }, colorScheme: "dark" });
      pages.push(page);
      watchForFaults(page, faults);
      await page.goto(address);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(faults).toEqual([]);
  },
});

const presence = (page: Page) => page.locator(".presences");

/** Starts a room in which the host moves first, and returns its link. */
async function invite(host: Page, game: string, name = "Ann"): Promise<string> {
  await open(host, "friend", { game });
  await button(host, "First").click();
  await host.getByLabel("Your name").fill(name);
  await button(host, "Create an invitation").click();
  return host.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

async function accept(guest: Page, name = "Bob"): Promise<Page> {
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Accept and play").click();
  await expectMoves(guest, 0);
  return guest;
}

for (const [game, { moves, winning }] of Object.entries(SCRIPTS)) {
  test(`${game}: two players and a watcher get through a reload, a lost connection and a restart`, async ({
    page: ann,
    visit,
    server,
  }) => {
    const link = await invite(ann, game);
    const watcher = await visit(link);
    await expect(button(watcher, "Accept and play"), "merely opening the link takes no seat").toBeVisible();
    const bob = await accept(await visit(link));
    await expect(watcher.getByText("you are watching")).toBeVisible();
    await expect(presence(ann)).toHaveText("Bob is here");
    await expect(ann.getByText("1 watcher")).toBeVisible();
    await expect(ann.getByRole("button", { name: "Hint" })).toHaveCount(0);

    /** Each of these happens around the move with its index. */
    const mishaps: Record<number, (move: () => Promise<void>) => Promise<void>> = {
      3: async (move) => {
        await bob.reload();
        await move();
      },
      5: async (move) => {
        await bob.context().setOffline(true);
        await expect(presence(ann)).toHaveText("Bob is away");
        await move();
        await expectMoves(bob, 6);
        await expect(bob.getByText("Can’t reach the server")).toBeVisible();
        await expectMoves(ann, 5);
        await bob.context().setOffline(false);
        await expect(presence(ann)).toHaveText("Bob is here");
      },
      8: async (move) => {
        await server.kill();
        await move().finally(() => server.start());
      },
    };
    for (const [index, move] of moves.entries()) {
      const play = () => clickMove(index % 2 === 0 ? ann : bob, move);
      await (mishaps[index]?.(play) ?? play());
      for (const person of [ann, bob, watcher]) await expectMoves(person, index + 1);
      await expect(watcher.locator(".spots button").first()).toBeDisabled();
    }

    const [winner, loser, name] = moves.length % 2 === 1 ? [ann, bob, "Ann"] : [bob, ann, "Bob"];
    await expect(headline(winner)).toHaveText("You win!");
    await expect(tally(winner)).toHaveText("1 : 0");
    await expect(tally(loser)).toHaveText("0 : 1");
    for (const person of [loser, watcher]) {
      await expect(headline(person)).toHaveText(`${name} wins!`);
      expect(await drawnAt(person, ".winning")).toBe(winning);
    }
    await loser.getByRole("link", { name: "Review" }).click();
    await expect(loser).toHaveURL(/#\/review\?.*pos=/);
  });
}

test("a take-back, a draw, a rematch with the sides swapped, and a resignation", async ({ page: ann, visit }) => {
  const bob = await accept(await visit(await invite(ann, "connect4")));
  await clickMove(ann, "4");
  await clickMove(bob, "3");
  await expectMoves(ann, 2);
  await button(ann, "Take back").click();
  await expect(detail(bob)).toHaveText("Ann asks to take a move back.");
  await button(bob, "Allow it").click();
  await expectMoves(ann, 0);

  await button(bob, "Offer a draw").click();
  await button(ann, "Decline").click();
  await expect(detail(bob)).toHaveText("Your friend declined.");
  await button(ann, "Offer a draw").click();
  await button(bob, "Accept the draw").click();
  await expect(headline(ann)).toHaveText("It’s a draw");

  await button(ann, "Rematch").click();
  await button(bob, "Play again").click();
  await expect(headline(bob)).toHaveText("Your turn");
  await expect(headline(ann)).toHaveText("Bob’s turn");
  await button(bob, "Resign").click();
  await bob.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(detail(ann)).toHaveText("Bob resigned.");
  await expect(tally(ann)).toHaveText("1 : 0");
  await expect(ann.locator(".footnote")).toContainText("1 draw");
});

test("a move that the server can't store is taken off the board, with the reason", async ({ page: ann, visit }) => {
  await accept(await visit(await invite(ann, "connect4")));
  const json = { status: 503, code: "storage_failed", detail: "" };
  await ann.route("**/moves", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await clickMove(ann, "4");
  await expect(detail(ann)).toContainText("couldn’t save that");
  await expectMoves(ann, 0);
  await clickMove(ann, "4");
  await expect(headline(ann)).toHaveText("Bob’s turn");
});

test("a stream that is refused for the limit says so, and opens when there is room", async ({ page }) => {
  await invite(page, "connect4");
  const json = { status: 429, code: "too_many_streams", detail: "" };
  await page.route("**/events", (route) => route.fulfill({ status: 429, json }));
  await page.reload();
  await expect(page.getByText("Too many connections are open")).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText("Too many connections are open")).toBeHidden();
  await expect(page.getByRole("textbox", { name: "Invitation link" })).toBeVisible();
});

test("a tab that stays hidden gives up its stream, and takes it again when shown", async ({ page: ann, visit }) => {
  await ann.clock.install();
  const bob = await accept(await visit(await invite(ann, "connect4")));
  const setHidden = (value: boolean) =>
    ann.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await expect(ann).toHaveTitle(/^● /);
  await setHidden(true);
  const polled = ann.waitForResponse(/\/rooms\/[^/]+$/);
  await ann.clock.fastForward("02:01");
  await polled;
  await expect(presence(bob)).toHaveText("Ann is away");
  await setHidden(false);
  await expect(presence(bob)).toHaveText("Ann is here");
});

test("a long absence can be claimed, when the server agrees that it was long", async ({ page: ann, visit }) => {
  await ann.clock.setFixedTime(0);
  const bob = await accept(await visit(await invite(ann, "connect4")));
  await clickMove(ann, "4");
  await expectMoves(bob, 1);
  await bob.close();
  await expect(ann.getByText(/Bob is away. If that lasts, you can claim the win in \d+ minutes/)).toBeVisible();
  await ann.clock.setFixedTime(11 * 60_000);
  await button(ann, "Claim the win").click();
  await expect(detail(ann)).toHaveText("It is too early to claim the win.");
});

test("My games and the private link lead back to a seat, and the shared link holds none", async ({ page, visit }) => {
  const link = await invite(page, "simpei");
  await accept(await visit(link));
  await page.getByRole("link", { name: "Friend" }).click();
  await page.getByRole("link", { name: /Simpei with Bob.*Your turn/ }).click();
  await button(page, "Move to another device").click();
  const seatLink = await page.getByRole("textbox", { name: "Private seat link" }).inputValue();
  const [shared, secret] = seatLink.split("&seat=");
  expect([shared, page.url()]).toEqual([link, link]);
  expect(secret).toMatch(/^[\w-]{32,}$/);

  const phone = await visit(seatLink);
  await clickMove(phone, "L");
  await expectMoves(page, 1);
  expect(phone.url(), "the secret leaves the address bar").toBe(link);
  await phone.goto(`${link}&seat=${"x".repeat(43)}`);
  await expect(phone.getByRole("alert")).toContainText("holds no seat");
  await open(page, "friend", { room: "nosuchroom" });
  await expect(page.getByRole("alert")).toContainText("There is no such game");
});

test("names are shown as text, and axe reports nothing in either theme", async ({ page: host, visit }) => {
  const [hostName, guestName] = ["<script>alert(1)</script>", "'; DROP TABLE rooms; {name}"];
  const link = await invite(host, "connect4", hostName);
  await expect(host.getByText("This link works on this computer alone.")).toBeVisible();
  const qr = host.getByRole("img", { name: "QR code" });
  await expect.poll(() => qr.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(host);

  const guest = await visit(link);
  await expect(guest.getByRole("heading", { name: `${hostName} invites you` })).toBeVisible();
  await expectAccessible(guest);
  await accept(guest, guestName);
  await expect(headline(guest)).toHaveText(`${hostName}’s turn`);
  await expect(presence(host)).toHaveText(`${guestName} is here`);
  await expect(spot(guest, "7")).toBeInViewport({ ratio: 1 });
  await expectAccessible(guest);
  await expectAccessible(host);

  await host.getByRole("link", { name: "Friend" }).click();
  await expect(host.getByText(`Four in a Row with ${guestName}`, { exact: true })).toBeVisible();
  await expectAccessible(host);
});
