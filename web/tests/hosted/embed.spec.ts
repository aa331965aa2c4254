import { clickMove, expect, expectMoves, open } from "../support/fixtures";
import { test } from "../support/hosted";

test("the reader of an embedded board downloads no copy for use offline", async ({ page, host }) => {
  const copying = () => host.sent.some(({ name }) => /^sw\.js$|OfflineNotes/.test(name));
  await open(page, "embed", { game: "connect4" });
  await clickMove(page, "4");
  await expectMoves(page, 2);
  expect(copying()).toBe(false);

  await open(page, "play", { game: "connect4" });
  await expect.poll(copying).toBe(true);
});
