import type { Page } from "@playwright/test";
import { drawnAt, expect } from "./fixtures";

/** Blue to move, who can build a seven with column 5. From a grid, no opening has to be solved. */
export const SEVEN = "......./......./......./..xx.../..oxo../x.xoo.o";

/** Blue's 1 lets Red's 6 make two threats; Blue blocks one, and loses. */
export const LOST_FROM_SEVEN = `${SEVEN} 1 6`;

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export const addressed = (page: Page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

export const expectDrawn = (page: Page, selector: string, spots: string) =>
  expect.poll(() => drawnAt(page, `.stage ${selector}`)).toBe(spots);

/** The label that is drawn on a spot. */
export const label = (page: Page, at: string) => page.locator(`.stage .mark-label[data-at="${at}"]`);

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
