import type { Page } from "@playwright/test";
import type { Position } from "../src/lib/types";
import {
  button,
  clickMove,
  detail,
  drawnAt,
  expect,
  expectMoves,
  headline,
  open,
  picksOf,
  spot,
  test,
} from "./support/fixtures";
import { addressedPos, SCRIPTS, scriptComputer, tally } from "./support/games";

async function typeKeys(page: Page, ...keys: string[]) {
  await expect(page.locator(".spots button").first()).toBeEnabled();
  for (const key of keys) await page.keyboard.press(key);
}

for (const [game, level] of Object.entries({ connect4: "hard", simpei: "4" })) {
  test(`${game}: a whole game against the computer, by mouse`, async ({ page, request }) => {
    await page.route("**/move?*", (route) => route.continue({ url: `${route.request().url()}&seed=1` }));
    await open(page, "play", { game, level });
    const settled = /Your turn|wins|You win|draw/;
    let position: Position;
    for (;;) {
      await expect(headline(page)).toHaveText(settled);
      await expect.poll(() => addressedPos(page)).not.toBeNull();
      const params = { pos: addressedPos(page) ?? "" };
      position = await (await request.get(`/api/v1/${game}/position`, { params })).json();
      const [move] = position.legal;
      if (!move) break;
      await clickMove(page, move);
    }
    // Always taking the first legal move is no way to beat these levels.
    await expect(headline(page)).toHaveText("The computer wins");
    await expect(tally(page)).toHaveText("0 : 1");
    expect(await drawnAt(page, ".winning")).toBe(position.winning.sort().join(" "));
    expect(await drawnAt(page, ".piece")).toBe(Object.keys(position.pieces).sort().join(" "));
  });
}

for (const [game, { moves, winning }] of Object.entries(SCRIPTS)) {
  for (const device of ["mouse", "keyboard"]) {
    test(`${game}: a whole game for two, by ${device}`, async ({ page }) => {
      await open(page, "play", { game, level: "two" });
      for (const [index, move] of moves.entries()) {
        if (device === "mouse") await clickMove(page, move);
        else await typeKeys(page, ...picksOf(move).map((name) => name.toLowerCase()));
        await expectMoves(page, index + 1);
      }
      await expect(headline(page)).toHaveText("Blue wins!");
      expect(await drawnAt(page, ".winning")).toBe(winning);
    });
  }
}

test("/ opens on Four in a Row on Easy, and shows where a disc will land and what was played", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await page.goto("./");
  await expect(headline(page)).toHaveText("Your turn");
  await expect(button(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Expert")).toBeVisible();
  await expect(page.getByText(/random/i)).toHaveCount(0);

  await spot(page, "3").click({ position: { x: 20, y: 100 } });
  await expect(headline(page)).toHaveText("The computer is thinking");
  await (await nextRequest()).answer("3");
  await expect(page.locator(".last-move")).toHaveAttribute("data-at", "c2");
  await expect(page.locator(".announcer")).toHaveText("Red: column 3, cell c2.");
  await expect(page.locator(".landing")).toHaveAttribute("data-at", "c3");
  await expect(spot(page, "3")).toHaveAccessibleName("Column 3. From the bottom: Blue, Red");
});

test("the arrows and Enter play both games", async ({ page }) => {
  await open(page, "play", { game: "connect4", level: "two" });
  await typeKeys(page, "ArrowLeft", "ArrowLeft", "Enter");
  await expect(page.locator(".last-move")).toHaveAttribute("data-at", "b1");

  await open(page, "play", { game: "simpei", level: "two" });
  await expect(spot(page, "G")).toBeVisible();
  await typeKeys(page, "ArrowRight", "Enter");
  await expect(page.locator(".announcer")).toHaveText("Red places a piece on H.");
  await typeKeys(page, "ArrowDown", "Enter");
  await expect(page.locator(".announcer")).toHaveText("Blue places a piece on W.");
});

test("a full column says so, and costs no turn", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "111111" });
  await spot(page, "1").click();
  await expect(detail(page)).toHaveText("Column 1 is full. Pick another.");
  await expect(headline(page)).toHaveText("Your turn");
  await expectMoves(page, 6);
});

test("undo goes back to the player's own turn, and redo returns", async ({ page }) => {
  await open(page, "play", { game: "connect4", pos: "44536", side: "2" });
  await expectMoves(page, 5);
  await button(page, "Undo").click();
  await expectMoves(page, 3);
  await button(page, "Undo").click();
  await expectMoves(page, 1);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await button(page, "Redo").click();
  await expectMoves(page, 3);
  await expect(headline(page)).toHaveText("Your turn");
  await clickMove(page, "1");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a Simpei turn can be taken back until the last caught piece lands", async ({ page }) => {
  await open(page, "play", { game: "simpei", level: "two", pos: "G F H" });
  await spot(page, "I").click();
  await expect(detail(page)).toContainText("You caught 2 pieces");
  expect(await drawnAt(page, ".lifted")).toBe("G H");
  await spot(page, "H").click();
  await expect(detail(page)).toContainText("must land on a free point");
  await spot(page, "V").click();
  expect(await drawnAt(page, ".piece")).toBe("F H I V");
  await button(page, "Take back").click();
  expect(await drawnAt(page, ".piece")).toBe("F G H");
  await expect(page.locator(".in-hand")).toHaveCount(5);

  await clickMove(page, "I(G>V,H>B)");
  await expect.poll(() => addressedPos(page)).toBe("G F H I(G>B,H>V)");
});

test("picking a Simpei piece shows where it can go", async ({ page }) => {
  await open(page, "play", { game: "simpei", pos: "LMNS/IJKU/1" });
  await spot(page, "M").click();
  expect(await drawnAt(page, ".target")).toBe("W Z");
  await spot(page, "B").click();
  await expect(detail(page)).toContainText("only to a neighbouring point");
  await page.keyboard.press("Escape");
  expect(await drawnAt(page, ".target")).toBe("L M N S");
});

test("a four, a bad three and a forced pass are explained", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await open(page, "play", { game: "simpei", pos: "BCE/NOR/1" });
  await clickMove(page, "D");
  await expect(detail(page)).toContainText("Red has four in a line");
  await (await nextRequest()).answer("Z");
  await expect(headline(page)).toHaveText("Your turn");
  await expect(detail(page), "it outlasts a quick reply").toContainText("Red has four in a line");

  await open(page, "play", { game: "simpei", level: "two", pos: "JQX/CDK/1" });
  await clickMove(page, "L(K>E)");
  await expect(detail(page)).toContainText("A bad three");

  await open(page, "play", { game: "simpei", level: "two", pos: "BCDS/GHRT/1" });
  await expect(detail(page)).toContainText("you must pass");
  await clickMove(page, "pass");
  await expect(detail(page)).toContainText("Red had no piece that could slide");
});

test("a note goes as soon as it stops being true", async ({ page }) => {
  await open(page, "play", { game: "simpei", level: "two", pos: "JQYB/CDKZ/1" });
  await clickMove(page, "Y-L(K>E)");
  await expect(detail(page)).toContainText("A bad three");
  await clickMove(page, "E-T");
  await expect(spot(page, "L")).toBeEnabled();
  await expect(detail(page)).toHaveText("Pick a piece to slide into the other world.");

  await button(page, "Undo").click();
  await clickMove(page, "Z-P");
  await expect(spot(page, "L")).toBeEnabled();
  await expect(detail(page), "this reply leaves the three standing").toContainText("A bad three");
});

test("a newcomer to Simpei is told what the worlds are, and what the computer's fling did", async ({ page }) => {
  const nextRequest = await scriptComputer(page);
  await open(page, "play", { game: "simpei" });
  await expect(detail(page)).toContainText("Two worlds: raised points and hollows.");
  const flings = [
    ["G F H", "I(G>B,H>N)", "Blue caught 2 pieces between its own, and flung them along the arrows.", 2],
    ["G F Z", "H(G>B)", "Blue caught a piece between two, and flung it along the arrow.", 1],
  ] as const;
  for (const [pos, reply, words, arrows] of flings) {
    await open(page, "play", { game: "simpei", pos, side: "1" });
    await (await nextRequest()).answer(reply);
    await expect(detail(page)).toHaveText(words);
    await expect(page.locator(".trail .dashed")).toHaveCount(arrows);
  }
});

test("the computer's flings are played out one at a time", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const nextRequest = await scriptComputer(page);
  await open(page, "play", { game: "simpei", pos: "G F H", side: "1" });
  const request = await nextRequest();
  const scenes = await page.evaluateHandle(() => {
    const seen = new Set<string>();
    const note = () => {
      const pieces = [...document.querySelectorAll('.piece[data-side="1"]')];
      const names = pieces.map((piece) => piece.getAttribute("data-at") + (piece.matches(".lifted") ? "^" : ""));
      seen.add(names.sort().join(" "));
    };
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    note();
    return seen;
  });
  await request.answer("I(G>B,H>N)");
  await expect(spot(page, "G")).toBeEnabled();
  expect(await scenes.evaluate((seen) => [...seen])).toEqual(["G H", "G^ H^", "B H^", "B N"]);
});
