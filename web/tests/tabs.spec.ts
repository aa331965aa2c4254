// Two tabs of one browser, which share its storage.

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type { Slot } from "../src/lib/storage";
import {
  test as base,
  button,
  clickMove,
  expect,
  expectMoves,
  headline,
  open,
  spot,
  watchForFaults,
} from "./support/fixtures";
import { addressedPos, footnote, nearlyWin, scriptComputer, tally } from "./support/games";

const test = base.extend<{ other: Page }>({
  other: async ({ context }, use) => {
    const faults: string[] = [];
    const other = await context.newPage();
    watchForFaults(other, faults);
    await use(other);
    expect(faults).toEqual([]);
  },
});

async function openHome(...tabs: Page[]) {
  for (const tab of tabs) {
    await tab.goto("/");
    await expect(spot(tab, "4")).toBeEnabled();
  }
}

test("tabs that open on an empty board have a game each, and both wins count", async ({ page, other }) => {
  const [here, there] = [await scriptComputer(page), await scriptComputer(other)];
  await openHome(page, other);
  await nearlyWin(page, here);
  await expectMoves(other, 0);
  await nearlyWin(other, there);
  await button(other, "Undo").click();
  await button(other, "Redo").click();

  await page.reload();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await clickMove(page, "4");
  await expect(tally(other), "the other tab's undo is no help to this game").toHaveText("1 : 0");
  await clickMove(other, "4");
  await button(page, "New game").click();
  await expect(footnote(page)).toContainText("with help 1 : 0");
  await expect(tally(page)).toHaveText("1 : 0");
});

test("New game in one tab leaves the other's game alone", async ({ page, other }) => {
  await openHome(page, other);
  await clickMove(page, "4");
  await expectMoves(page, 2);
  const pos = addressedPos(page);
  await button(other, "Hard").click();
  await button(other, "New game").click();
  await page.reload();
  await expectMoves(page, 2);
  expect(addressedPos(page)).toBe(pos);
  await expect(page.getByText("Counted as “with help”")).toBeHidden();
});

test("tabs on one game follow each other, and it counts once", async ({ page, other }) => {
  const [here, there] = [await scriptComputer(page), await scriptComputer(other)];
  await openHome(page);
  await clickMove(page, "4");
  await (await here()).answer("7");
  await expectMoves(page, 2);
  await openHome(other);

  await clickMove(other, "4");
  await expectMoves(page, 3);
  await (await there()).answer("7");
  await expectMoves(page, 4);
  await expect.poll(() => addressedPos(page)).toBe("4747");
  await clickMove(other, "4");
  await (await there()).answer("7");
  await clickMove(page, "4");
  for (const tab of [page, other]) await expect(headline(tab)).toHaveText("You win!");
  for (const tab of [page, other]) {
    await tab.reload();
    await expect(headline(tab)).toHaveText("You win!");
    await expect(tally(tab)).toHaveText("1 : 0");
  }
});

test("a tab plays the computer's reply for one that was closed", async ({ page, other }) => {
  await open(page, "play", { game: "connect4", pos: "45" });
  await expect(spot(page, "4")).toBeEnabled();
  await scriptComputer(other);
  await openHome(other);
  await clickMove(other, "4");
  await expectMoves(page, 3);
  await other.close();
  await expectMoves(page, 4);
});

test("settings changed in two tabs are all kept, and shown in both", async ({ page, other }) => {
  for (const tab of [page, other]) await open(tab, "analyse", { game: "simpei" });
  const toggle = (tab: Page, name: string) => tab.getByRole("switch", { name, exact: true });
  await toggle(page, "Reaches").click();
  await expect(toggle(other, "Reaches")).toBeChecked();
  for (const tab of [page, other]) await button(tab, "Settings").click();
  await toggle(page, "Sound").click();
  await button(other, "Dark").click();
  await expect(toggle(other, "Sound")).toBeChecked();
  await expect(button(page, "Dark")).toHaveAttribute("aria-pressed", "true");
});

/** Gives a tab a slot of its own making that holds a list, as every stored key is made. */
async function listSlot(tab: Page) {
  const entryPoints = [fileURLToPath(new URL("../src/lib/storage.ts", import.meta.url))];
  const [code] = buildSync({ entryPoints, bundle: true, globalName: "storage", write: false }).outputFiles;
  await tab.goto("/");
  return tab.evaluateHandle<Slot<string[]>>(`${code?.text}; storage.createSlot("list", 1, (data) => data ?? [])`);
}

test("changes that two tabs make at the same moment each count exactly once", async ({ page, other }) => {
  const slots = [await listSlot(page), await listSlot(other)];
  const names = (tab: number) => Array.from({ length: 150 }, (_, index) => `${tab}:${index}`);
  await Promise.all(
    slots.map((handle, tab) =>
      handle.evaluate(async (slot, all) => {
        for (const name of all) {
          slot.update((list) => [...list, name]);
          await new Promise((resolve) => setTimeout(resolve));
        }
      }, names(tab)),
    ),
  );
  for (const handle of slots) {
    await expect.poll(() => handle.evaluate((slot) => slot.get().toSorted())).toEqual([0, 1].flatMap(names).sort());
  }
});

test("a change survives a write that crossed it, or a full store, and cleared storage stays clear", async ({
  page,
  other,
}) => {
  const [mine, theirs] = [await listSlot(page), await listSlot(other)];
  const add = (handle: typeof mine, name: string) =>
    handle.evaluate((slot, one) => slot.update((list) => [...list, one]), name);
  async function expectBoth(names: string) {
    for (const handle of [mine, theirs])
      await expect.poll(() => handle.evaluate((slot) => slot.get().join())).toBe(names);
  }

  await add(theirs, "a");
  await expectBoth("a");
  const stale = await other.evaluate(() => localStorage.getItem("inarow.list") ?? "");
  await add(mine, "b");
  await expectBoth("a,b");
  await other.evaluate((text) => localStorage.setItem("inarow.list", text.replace('"a"', '"a","c"')), stale);
  await expectBoth("a,c,b");

  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await add(mine, "d");
  await add(theirs, "e");
  await expectBoth("a,c,b,e,d");

  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => mine.evaluate((slot) => slot.get())).toEqual([]);
});
