import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The real binary, serving on a free port with a data folder of its own. */
export class Server {
  url = "";
  private process?: ChildProcess;
  private readonly folder = mkdtempSync(join(tmpdir(), "inarow-data-"));
  private readonly storage: string[];

  /** With the URL of a database, it keeps its rooms there instead. */
  constructor(database?: string) {
    this.storage = database ? ["--database", database] : ["--data", this.folder];
  }

  /** Starts it. After a kill, it comes back on the same port with the same data. */
  async start(...flags: string[]) {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "--addr", address, ...this.storage, "--no-open", "--log", "off", ...flags];
    const child = spawn(process.env.INAROW_BINARY ?? "inarow", args, { stdio: ["ignore", "pipe", "inherit"] });
    this.process = child;
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (output) => {
        const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(output)) ?? [];
        if (url) resolve(url);
      });
      child.on("error", reject);
      child.on("exit", (status) => reject(new Error(`the server exited with status ${status}`)));
    });
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
