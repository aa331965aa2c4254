import type { Page } from "@playwright/test";

export const LARGEST = "connect5-9x10";

/** Red's second move allows an open three. The last moves are solved at once, and the first are far out of reach. */
export const HALF_SOLVED = { game: "connect4-9x7", pos: "5544332" };

export const sizeButton = (page: Page) => page.getByRole("button", { name: /: Board size$/ });

/** Has the solver give up sooner, so that a test doesn't wait for the estimates. */
export const hurry = (page: Page) =>
  page.route(/\/connect\d-[^/]+\/(hint|analysis|explain|review)\?/, (route) =>
    route.continue({ url: `${route.request().url()}&patience=200` }),
  );
