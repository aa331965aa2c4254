import { button, clickMove, detail, expect, expectAccessible, expectMoves, headline, spot } from "./support/fixtures";
import { seatTwo, test } from "./support/friends";

test("a draw offer waits for a friend who comes after its maker's move", async ({ page: ann, request, visit }) => {
  const seats = await seatTwo(request);
  await ann.goto(seats.ann.link);
  await button(ann, "Offer a draw").click();
  await expect(detail(ann)).toHaveText("You offered a draw.");
  await clickMove(ann, "4");
  const bob = await visit(seats.bob.link);
  await expectMoves(bob, 1);
  await expect(detail(bob)).toHaveText("Ann offers a draw.");
  await clickMove(bob, "4");
  await expect(detail(ann)).toHaveText("Your friend played on, so your draw offer has lapsed.");
});

test("offers that cross are both asked", async ({ page: ann, request, visit }) => {
  const seats = await seatTwo(request, "4 4");
  await seats.ann.act("offer", "draw");
  await seats.bob.act("offer", "takeback");
  await ann.goto(seats.ann.link);
  const bob = await visit(seats.bob.link);
  await expect(detail(bob)).toHaveText("Ann offers a draw.");
  await expect(detail(ann)).toHaveText("Bob asks to take a move back.");
  await button(bob, "Decline").click();
  await expect(detail(bob)).toHaveText("You asked to take your move back.");
  await button(ann, "Allow it").click();
  await expectMoves(bob, 1);
});

test("an offer withdrawn on a second device doesn't read as declined", async ({ page: laptop, request, visit }) => {
  const seats = await seatTwo(request, "4 4");
  await laptop.goto(seats.ann.link);
  const [phone, bob] = [await visit(seats.ann.link), await visit(seats.bob.link)];
  await button(laptop, "Take back").click();
  await expect(detail(laptop)).toHaveText("You asked to take back two moves: yours and the reply.");
  await button(phone, "Withdraw").click();
  await expect(detail(bob)).toHaveText("Your friend no longer asks to take a move back.");
  await expect(button(laptop, "Take back")).toBeVisible();
  await expect(detail(laptop)).not.toContainText(/friend|asked/);
});

test("during a fling an offer's buttons come with their question", async ({ request, visit }) => {
  const seats = await seatTwo(request, "L I O Q M", { game: "simpei" });
  const bob = await visit(seats.bob.link);
  await spot(bob, "G").click();
  const instruction = await bob.locator(".status .detail.notable").innerText();
  await seats.ann.act("offer", "draw");
  await expect(bob.getByText("Ann offers a draw.")).toBeInViewport({ ratio: 1 });
  await expect(button(bob, "Accept the draw")).toBeInViewport({ ratio: 1 });
  await expect(detail(bob)).toHaveText(instruction);
});

test("a rematch offer reaches the review, which leads back to the game", async ({ request, visit }) => {
  const seats = await seatTwo(request, "7 1 7 1 7 1 7");
  const bob = await visit(seats.bob.link);
  await bob.getByRole("link", { name: "Review" }).click();
  await expect(bob.getByRole("link", { name: "Back to the game" })).toBeInViewport();
  await bob.reload();
  await seats.ann.act("offer", "rematch");
  await expect(bob.getByText("Ann offers a rematch")).toBeInViewport({ ratio: 1 });
  await expectAccessible(bob);
  await bob.getByRole("link", { name: "Back to the game" }).click();
  await button(bob, "Play again").click();
  await expect(headline(bob)).toHaveText("Your turn");
});
