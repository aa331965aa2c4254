import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const programs = process.env.INAROW_POSTGRES ?? "off";
export const hasPostgres = programs !== "off";

/** PostgreSQL refuses to run as root. */
const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** A PostgreSQL cluster in a temporary folder, on a free port. */
export class Cluster {
  url = "";
  private port = 0;
  private process?: ChildProcess;
  private readonly folder = mkdtempSync(join(tmpdir(), "inarow-postgres-"));

  /** Starts it. After a crash, it comes back on the same port with the same data. */
  async start() {
    const options = { cwd: this.folder, ...nobody };
    if (!this.port) {
      if (nobody) chownSync(this.folder, nobody.uid, nobody.gid);
      const flags = ["-D", ".", "-U", "inarow", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"];
      execFileSync(join(programs, "initdb"), flags, options);
      this.port = await freePort();
      this.url = `postgres://inarow@127.0.0.1:${this.port}/postgres?sslmode=disable`;
    }
    const flags = ["-D", ".", "-h", "127.0.0.1", "-p", String(this.port), "-k", "", "-c", "fsync=off"];
    const child = spawn(join(programs, "postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    this.process = child;
    let log = "";
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (output) => {
        log += output;
        if (log.includes("ready to accept connections")) resolve(undefined);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`PostgreSQL ended: ${log}`)));
    });
  }

  async crash() {
    if (this.process?.kill("SIGQUIT")) await once(this.process, "exit");
  }

  async remove() {
    await this.crash();
    rmSync(this.folder, { recursive: true });
  }
}
