// Two players on different servers, which share a PostgreSQL database.

import { clickMove, expect, expectMoves, headline } from "./support/fixtures";
import { presence, seatTwo, test } from "./support/friends";
import { Cluster, hasPostgres } from "./support/postgres";
import { Server } from "./support/server";

test("the pages get over a killed server and a crashed database by themselves", async ({ playwright, visit }) => {
  test.skip(!hasPostgres, "INAROW_POSTGRES doesn't name PostgreSQL's programs");
  const cluster = new Cluster();
  const servers: Server[] = [];
  try {
    await cluster.start();
    const [first, second] = [new Server(cluster.url), new Server(cluster.url)];
    servers.push(first, second);
    await Promise.all(servers.map((server) => server.start()));
    const seats = await seatTwo(await playwright.request.newContext({ baseURL: first.url }));
    const [ann, bob] = [await visit(first.url + seats.ann.link), await visit(second.url + seats.bob.link)];
    await expect(presence(ann)).toHaveText("Bob is here");
    await clickMove(ann, "4");
    await expectMoves(bob, 1);

    await first.kill();
    await clickMove(bob, "5");
    await expect(headline(bob)).toHaveText("Ann’s turn");
    await first.start();
    await expectMoves(ann, 2);

    // Ann's next server starts while there is no database, and Bob's runs through that.
    await cluster.crash();
    await first.kill();
    await first.start();
    const refused = (path: string) => ann.waitForResponse((got) => got.url().endsWith(path) && got.status() === 503);
    await Promise.all([refused("/events"), refused("/moves"), clickMove(ann, "3")]);
    await expect(headline(ann)).toHaveText("Move not sent yet");
    await cluster.start();
    await expect(headline(bob)).toHaveText("Your turn");
    await clickMove(bob, "2");
    await expectMoves(ann, 4);
    await expect(presence(ann)).toHaveText("Bob is here");
    await expect(presence(bob)).toHaveText("Ann is here");
  } finally {
    await Promise.all([...servers, cluster].map((running) => running.remove()));
  }
});
