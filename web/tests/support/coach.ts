import type { Page } from "@playwright/test";
import { drawnAt, expect } from "./fixtures";

/** Blue wins in three moves, by building a seven in column 6. Every other column wins more slowly. */
export const SEVEN = "44434554526567";

/** Blue must block column 6, and then it is a draw. A game from a grid has no opening to be solved. */
export const MUST_BLOCK = "......./......./......./..xx.../..oxo../x.xoo.o";

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export const addressed = (page: Page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

export const expectDrawn = (page: Page, selector: string, spots: string) =>
  expect.poll(() => drawnAt(page, `.stage ${selector}`)).toBe(spots);

/** The label that is drawn on a spot. */
export const label = (page: Page, at: string) => page.locator(`.stage .mark-label[data-at="${at}"]`);

export const reason = (page: Page, code: string) => page.locator(`[data-reason="${code}"]`);

export async function api<T>(page: Page, path: string, params: Record<string, string> = {}): Promise<T> {
  const response = await page.request.get(`/api/v1/${path}`, { params });
  expect(response.ok(), path).toBe(true);
  return response.json();
}

/** Holds back the requests whose address matches, until the function that it returns is called. */
export async function hold(page: Page, pattern: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // The page may have dropped the request by then.
  await page.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Answers the requests whose address matches as a server does that has given up on a search. */
export async function refuse(page: Page, pattern: RegExp, times?: number) {
  const json = { status: 503, code: "timeout", detail: "" };
  await page.route(pattern, (route) => route.fulfill({ status: 503, json }), { times });
}
