import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { Host } from "./host";
import { Server } from "./server";
import { handQuestionsBack, tap } from "./tap";

export { expect };

/** Collects a page's uncaught errors and breaches of the content security policy. */
export function watchForFaults(page: Page, faults: string[]) {
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

/** Playwright's `test`, against the real server or, in the project "site", the static site. A fault in the page fails any test. */
export const test = base.extend<object, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  baseURL: async ({ server }, use, { project }) => {
    if (project.name !== "site") return use(server.url);
    const host = new Host();
    await host.start();
    handQuestionsBack(host, server.url);
    await use(host.url);
    await host.stop();
  },
  context: async ({ context }, use, { project }) => {
    if (project.name === "site") await tap(context);
    await use(context);
  },
  page: async ({ page }, use) => {
    const faults: string[] = [];
    watchForFaults(page, faults);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens a section of the page, as a link would. */
export async function open(page: Page, section: string, params: Record<string, string> = {}) {
  await page.goto(`./#/${section}?${new URLSearchParams({ v: "1", ...params })}`);
}

export const headline = (page: Page) => page.locator(".status .headline");
export const detail = (page: Page) => page.locator(".status .detail");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A column or a point. A click on it waits until the board takes moves. */
export const spot = (page: Page, name: string) => page.locator(`[data-spot="${name}"]`);

export const expectMoves = (page: Page, count: number) =>
  expect(page.locator(".stage .board")).toHaveAttribute("data-moves", String(count));

/** The spots to pick for a move: `L-V(H>B)` is L, V and B. */
export const picksOf = (move: string) => move.replace(/[A-Z]>/g, "").match(/[A-Z\d]/g) ?? [];

export async function clickMove(page: Page, move: string) {
  if (move === "pass") await button(page, "Pass").click();
  for (const name of picksOf(move)) await spot(page, name).click();
}

/** The cells or points that a selector's elements are drawn on, in alphabetical order. */
export async function drawnAt(page: Page, selector: string): Promise<string> {
  const places = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute("data-at")));
  return places.sort().join(" ");
}

/** Runs axe's WCAG 2.2 AA and best-practice rules on the page as it stands. */
export async function expectAccessible(page: Page) {
  // Evaluating the source, unlike a script tag, leaves the content security policy in force.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const injected = (window as unknown as { axe: typeof axe }).axe;
    const found = await injected.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}
