import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const go = (...args: string[]) => execFileSync("go", args, { cwd: new URL("../../..", import.meta.url) });

/** Builds the real binary and the static site, with the bundle that is in dist, unless variables name them. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "inarow-build-"));
  if (!process.env.INAROW_BINARY) {
    process.env.INAROW_BINARY = join(folder, "inarow");
    go("build", "-o", process.env.INAROW_BINARY, "./cmd/inarow");
  }
  if (!process.env.INAROW_SITE) {
    process.env.INAROW_SITE = join(folder, "site");
    go("run", "./cmd/site", process.env.INAROW_SITE);
  }
  return () => rmSync(folder, { recursive: true });
}
