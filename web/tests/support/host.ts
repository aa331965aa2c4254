import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const PATH = "/~someone/in%20a%20row/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest web host: files under a sub-path, with no compression and no header but their type. */
export class Host {
  url = "";
  /** Every file that was sent, by its name. */
  readonly sent: { name: string; content: Buffer }[] = [];
  /** May change a file, or answer in the host's place by returning nothing. */
  tamper?: (name: string, content: Buffer, response: ServerResponse) => Buffer | undefined | Promise<Buffer>;
  /** Takes the requests that aren't for a file. */
  fallback = (_: IncomingMessage, response: ServerResponse) => void response.writeHead(404).end("Not found");
  private server?: Server;

  constructor(public folder = process.env.INAROW_SITE ?? "") {}

  /** Starts it. After a stop, it comes back on the same port. */
  async start() {
    this.server = createServer((request, response) => this.serve(request, response));
    await once(this.server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  async stop() {
    const closed = new Promise((resolve) => this.server?.close(resolve));
    this.server?.closeAllConnections();
    await closed;
  }

  /** Holds back the files with this in their names, until the function that it returns is called. */
  hold(part: string): () => void {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.tamper = async (name, content) => (name.includes(part) ? released.then(() => content) : content);
    return release;
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = pathname.slice(PATH.length) || "index.html";
    const file = pathname.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => false as const));
    if (!file) return this.fallback(request, response);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    const content = this.tamper ? await this.tamper(name, file, response) : file;
    if (!content) return;
    this.sent.push({ name, content });
    response.end(content);
  }
}
