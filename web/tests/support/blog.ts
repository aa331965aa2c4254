import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { test as base } from "./fixtures";
import { Server } from "./server";

export interface Blog {
  origin: string;
  /** Shows a post that holds some HTML, and returns its frame, which the helpers for a page also take. */
  post(page: Page, html: string, origin?: string): Promise<Page>;
}

/** Playwright's `test`, with someone else's site on another origin, which the server allows to frame it. */
export const test = base.extend<object, { blog: Blog }>({
  blog: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      let body = "";
      const site = createServer((_, response) =>
        response.setHeader("Content-Type", "text/html; charset=utf-8").end(body),
      );
      await once(site.listen(0, "127.0.0.1"), "listening");
      const own = `http://localhost:${(site.address() as AddressInfo).port}`;
      let posts = 0;
      await use({
        origin: own,
        async post(page, html, origin = own) {
          body = `<!doctype html><title>A blog</title>${html}`;
          await page.goto(`${origin}/${++posts}`);
          return (await (await page.waitForSelector("iframe")).contentFrame()) as unknown as Page;
        },
      });
      site.closeAllConnections();
      site.close();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ blog }, use) => {
      const server = new Server();
      await server.start("--frame-ancestors", blog.origin);
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
});

/** The HTML of a frame for `SECTION?PARAMETERS`. */
export const frameOf = (baseURL: string | undefined, link: string) =>
  `<iframe width="420" height="520" src="${new URL(`./#/${link}`, baseURL).href.replaceAll("&", "&amp;")}"></iframe>`;
