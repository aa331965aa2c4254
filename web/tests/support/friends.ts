import type { APIRequestContext, Page } from "@playwright/test";
import { test as base, button, expect, expectMoves, open, watchForFaults } from "./fixtures";

/** `visit` opens an address in a browser of its own, as another person would. */
export const test = base.extend<{ visit(address: string): Promise<Page> }>({
  visit: async ({ browser }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (address) => {
      const page = await browser.newPage({ viewport: { width: 360, height: 640 }, colorScheme: "dark" });
      pages.push(page);
      watchForFaults(page, faults);
      await page.goto(address);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(faults).toEqual([]);
  },
});

export const presence = (page: Page) => page.locator(".presences");

/** Starts a room in which the host moves first, and returns its link. */
export async function invite(host: Page, game: string, name = "Ann"): Promise<string> {
  await open(host, "friend", { game });
  await button(host, "First").click();
  await host.getByLabel("Your name").fill(name);
  await button(host, "Create an invitation").click();
  return host.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

export async function accept(guest: Page, name = "Bob"): Promise<Page> {
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Accept and play").click();
  await expectMoves(guest, 0);
  return guest;
}

export const deadline = (page: Page) => page.getByRole("timer");

export const setHidden = (page: Page, value: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** Seats Ann and Bob through the API, and plays `moves`. Ann moves first. */
export async function seatTwo(
  request: APIRequestContext,
  moves = "",
  terms: { game?: string; name?: string; pace?: string; move_seconds?: number } = {},
) {
  async function post(path: string, data: object, secret = "") {
    const answer = await request.post(`/api/v1/rooms${path}`, { data, headers: { Authorization: `Bearer ${secret}` } });
    expect(answer.ok(), await answer.text()).toBe(true);
    return answer.json();
  }
  const { game = "connect4" } = terms;
  const host = await post("", { game, side: 1, name: "Ann", ...terms });
  const id: string = host.room.id;
  const guest = await post(`/${id}/join`, { name: "Bob" });
  const seat = (secret: string) => ({
    stored: { room: id, game, secret },
    link: `/#/friend?game=${game}&room=${id}&seat=${secret}`,
    move: (number: number, move: string) => post(`/${id}/moves`, { number, move }, secret),
    act: (action: string, offer?: string) => post(`/${id}/actions`, { action, offer }, secret),
  });
  const [ann, bob] = [seat(host.secret), seat(guest.secret)];
  for (const [index, move] of moves.split(" ").filter(Boolean).entries())
    await (index % 2 ? bob : ann).move(index + 1, move);
  return { ann, bob, look: async () => (await request.get(`/api/v1/rooms/${id}`)).json() };
}

/** Opens My games in a browser that holds these seats, stored as the first release stored them. */
export async function openMyGames(page: Page, data: object[]) {
  await open(page, "friend");
  await page.evaluate((text) => localStorage.setItem("inarow.seats", text), JSON.stringify({ version: 1, data }));
  await page.reload();
}
