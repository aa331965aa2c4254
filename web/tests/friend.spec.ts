import {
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
} from "./support/fixtures";
import { accept, invite, openMyGames, presence, seatTwo, test } from "./support/friends";
import { SCRIPTS, tally } from "./support/games";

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
  await expect(detail(bob)).toHaveText("Ann asks to take back two moves: theirs and your reply.");
  await button(bob, "Allow it").click();
  await expectMoves(ann, 0);

  await button(bob, "Offer a draw").click();
  await button(ann, "Decline").click();
  await expect(detail(bob)).toHaveText("Your friend declined the draw.");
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
  await expect(headline(guest)).toHaveText("<script>alert(1…’s turn");
  await expect(presence(host)).toHaveText("'; DROP TABLE r… is here");
  await expect(spot(guest, "7")).toBeInViewport({ ratio: 1 });
  await expectAccessible(guest);
  await expectAccessible(host);

  await host.getByRole("link", { name: "Friend" }).click();
  await expect(host.getByRole("link", { name: `Four in a Row with ${guestName}` })).toBeVisible();
  await expectAccessible(host);
});

test("the terms survive a change of game, and reach the friend, who can watch first", async ({ page, visit }) => {
  await open(page, "friend", { game: "connect4" });
  await expect(button(page, "10 min"), "there is a limit by default").toHaveAttribute("aria-pressed", "true");
  for (const choice of ["Second", "Over days", "3 days"]) await button(page, choice).click();
  await page.locator(".covers").getByRole("link", { name: "Simpei" }).click();
  await expect(page).toHaveTitle(/Simpei/);
  await expect(page.locator(".seat-form [aria-pressed=true]")).toHaveText([/Second/, "Over days", "3 days"]);
  await button(page, "Create an invitation").click();

  const bob = await visit(await page.getByRole("textbox", { name: "Invitation link" }).inputValue());
  await expect(bob.getByText("A player who takes over 3 days for a move may forfeit.")).toBeVisible();
  await button(bob, "Just watch").click();
  await expect(button(bob, "Take the free seat")).toBeInViewport({ ratio: 1 });
  await button(bob, "Take the free seat").click();
  await accept(bob);
  await expect(headline(bob)).toHaveText("Your turn");
});

test("the Enter that ends Japanese input doesn't submit the name", async ({ page }) => {
  await open(page, "friend");
  const name = page.getByLabel("Your name");
  await name.fill("はな");
  // Safari sends it after the composition has ended, as an Enter that only its key code gives away.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    text: "\r",
    windowsVirtualKeyCode: 229,
  });
  await expect(button(page, "Create an invitation")).toHaveAttribute("aria-disabled", "false");
  await name.press("Enter");
  await expect(headline(page)).toHaveText("Waiting for a friend");
});

test("a long name leaves room on a phone for whose turn it is", async ({ request, visit }) => {
  for (const [name, short] of [
    ["あ".repeat(40), "あ".repeat(7)],
    ["Maximiliana ".repeat(3), "Maximiliana Max"],
  ]) {
    const bob = await visit((await seatTwo(request, "", { name })).bob.link);
    await expect(headline(bob)).toHaveText(`${short}…’s turn`);
    expect(
      await headline(bob)
        .locator("span")
        .last()
        .evaluate((line) => line.scrollWidth - line.clientWidth),
    ).toBe(0);
    await expect(button(bob, "Resign")).toBeInViewport({ ratio: 1 });
  }
});

test("My games puts first every game that needs a move, an answer or a claim", async ({ page, request }) => {
  const late = await seatTwo(request, "4", { move_seconds: 1 });
  const [offered, yourTurn] = [await seatTwo(request, "4"), await seatTwo(request)];
  await offered.bob.act("offer", "draw");
  const quiet = await Promise.all(Array.from({ length: 8 }, () => seatTwo(request, "4")));
  await expect.poll(async () => (await late.look()).claim.in_ms).toBe(0);
  await openMyGames(
    page,
    [...quiet, late, offered, yourTurn].map(({ ann }) => ann.stored),
  );
  const rows = page.locator(".my-games li");
  await expect(rows).toHaveText([
    /You can claim the win/,
    /Bob offers a draw/,
    /Your turn/,
    ...Array(5).fill(/Bob’s turn/),
  ]);
  await expectAccessible(page);
  await button(page, "Show more").click();
  await expect(rows).toHaveCount(11);
});

test("with both seats of a room in one browser, each row opens its own", async ({ page, request }) => {
  const { ann, bob } = await seatTwo(request);
  await openMyGames(page, [ann.stored, bob.stored]);
  for (const [opponent, turn] of [
    ["Ann", "Ann’s turn"],
    ["Bob", "Your turn"],
    ["Ann", "Ann’s turn"],
  ] as const) {
    const row = page.getByRole("link", { name: `with ${opponent}` });
    await expect(row).not.toHaveAttribute("href", /seat=/);
    await row.click();
    await expect(headline(page)).toHaveText(turn);
    await page.reload();
    await expect(headline(page)).toHaveText(turn);
    await page.getByRole("link", { name: "Friend" }).click();
  }
});

test("a removed invitation is cancelled, unless it has just been accepted", async ({ page, visit }) => {
  async function askToRemove() {
    const visitor = await visit(await invite(page, "connect4"));
    await expect(button(visitor, "Accept and play")).toBeVisible();
    await page.getByRole("link", { name: "Friend" }).click();
    await button(page, "Remove: Four in a Row").click();
    return visitor;
  }
  const turnedAway = await askToRemove();
  await button(page, "Cancel the invitation").click();
  await expect(page.locator(".my-games li")).toHaveCount(0);
  await expect(turnedAway.getByRole("alert")).toContainText("There is no such game");

  await accept(await askToRemove());
  await button(page, "Cancel the invitation").click();
  await expect(page.getByRole("dialog")).toContainText("A friend has just accepted it");
  await expect(page.locator(".my-games li")).toHaveCount(1);
});

test("two tabs keep each other's seats, and share the name and the terms", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "friend");
  await button(page, "Over days").click();
  await button(other, "Second").click();
  await page.getByLabel("Your name").fill("Ann");
  await expect(other.getByLabel("Your name")).toHaveValue("Ann");
  await expect(page.locator(".seat-form [aria-pressed=true]")).toHaveText([/Second/, "Over days", "7 days"]);
  await Promise.all([page, other].map((tab) => button(tab, "Create an invitation").click()));
  await expect(headline(page)).toHaveText("Waiting for a friend");
  await page.getByRole("link", { name: "Friend" }).click();
  await expect(page.locator(".my-games li")).toHaveCount(2);
  await button(other, "Cancel the invitation").click();
  await other.getByRole("dialog").getByRole("button", { name: "Cancel the invitation" }).click();
  for (const tab of [page, other]) await expect(tab.locator(".my-games li")).toHaveCount(1);
});
