import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the real binary, with the bundle that is in dist, unless INAROW_BINARY names one. */
export default function build() {
  if (process.env.INAROW_BINARY) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "inarow-build-"));
  process.env.INAROW_BINARY = join(folder, "inarow");
  execFileSync("go", ["build", "-o", process.env.INAROW_BINARY, "./cmd/inarow"], {
    cwd: new URL("../../..", import.meta.url),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
