import { expect, test } from "./support/fixtures";
import { drawableLanguages, layoutFaults, resizer, type Size, sizeName } from "./support/layout";
import { SCREENS } from "./support/screens";

const LAPTOP = { width: 1366, height: 768 };

const SIZES: Size[] = [
  { width: 360, height: 640 },
  { width: 568, height: 320 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  LAPTOP,
  { ...LAPTOP, text: 200 },
  { width: 360, height: 640, text: 200 },
  { width: 640, height: 360, text: 150 },
];

const NOTICES = [".toast", "[role=alert]:not(.message)"];

test("no screen has anything overlapping, cut off or out of sight, in any language or size", async ({ page }) => {
  test.setTimeout(600_000);
  page.setDefaultTimeout(20_000);
  const resize = await resizer(page);
  const languages = await drawableLanguages(page);

  // SCREEN=puzzle walks only the screens with that in their name, and PICTURES=DIR saves a picture of each size.
  const { SCREEN = "", PICTURES } = process.env;
  const faults: string[] = [];
  for (const [name, { reach, loaded, inSight = [] }] of Object.entries(SCREENS)) {
    if (!name.match(SCREEN)) continue;
    await resize(LAPTOP);
    await reach(page);
    await expect(page.locator(loaded).first(), `${name}, after these faults: ${faults.join("\n")}`).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));

    const seen = new Map<string, string[]>();
    for (const size of SIZES) {
      await resize(size);
      // With large text a screen may need scrolling.
      const wanted = size.text ? [".toast"] : [...NOTICES, ".stage .board", ".status", ...inSight];
      const found = await page.evaluate(layoutFaults, { languages, inSight: wanted });
      for (const [language, all] of Object.entries(found)) {
        for (const fault of all) seen.set(fault, [...(seen.get(fault) ?? []), `${language} ${sizeName(size)}`]);
      }
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name} ${sizeName(size)}.png` });
    }
    faults.push(...Array.from(seen, ([fault, where]) => `${name}: ${fault} (${where.join(", ")})`));

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.unrouteAll();
  }
  expect(faults.join("\n")).toBe("");
});
