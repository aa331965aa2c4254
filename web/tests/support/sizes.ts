import type { Page } from "@playwright/test";

export const LARGEST = "connect5-9x10";

/** A whole game of 49 moves on 8×7. Its last moves are solved at once, and its first are far out of reach. */
export const LONG_GAME = { game: "connect4-8x7", pos: "4554555746885448458477778188771111322222221331366" };

export const sizeButton = (page: Page) => page.getByRole("button", { name: /: Board size$/ });

/** Has the solver give up sooner, so that a test doesn't wait for the estimates. */
export const hurry = (page: Page) =>
  page.route(/\/connect\d-[^/]+\/(hint|analysis|explain|review)\?/, (route) =>
    route.continue({ url: `${route.request().url()}&patience=150` }),
  );
