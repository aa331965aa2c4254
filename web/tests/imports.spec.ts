import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const web = fileURLToPath(new URL("..", import.meta.url));

/** A file under src, what it imports a type from, and the rule that must refuse that. */
const IMPORTS = [
  ["app/down.ts", "../coach/hint/HintPanel", undefined],
  ["app/game.ts", "../board/games/simpei", "noRestrictedImports"],
  ["coach/hint/down.ts", "../../play/hints", undefined],
  ["coach/hint/up.ts", "../../app/sections", "noRestrictedImports"],
  ["play/across.ts", "../coach/types", "noRestrictedImports"],
  ["embed/down.ts", "../coach/types", undefined],
  ["embed/seat.ts", "../friend/seats", "noRestrictedImports"],
  ["coach/embedded.ts", "../embed/link", "noRestrictedImports"],
  ["ui/up.ts", "../play/sessions", "noRestrictedImports"],
  ["board/up.ts", "../ui/Button", "noRestrictedImports"],
  ["lib/up.ts", "../board/games", "noRestrictedImports"],
  ["lib/egg.ts", "./hen", "noImportCycles"],
  ["lib/hen.ts", "./egg", "noImportCycles"],
] as const;

test("the linter refuses an import that points the wrong way, and a cycle, even of types", () => {
  const project = test.info().outputPath();
  for (const name of ["biome.jsonc", "package.json"]) cpSync(join(web, name), join(project, name));
  for (const [file, target] of IMPORTS) {
    const path = join(project, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import type { T as Other } from "${target}";\n\nexport type T = Other[];\n`);
  }
  const biome = join(web, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync("node", [biome, "lint", "--reporter=github", "src"], { cwd: project, encoding: "utf8" });
  const found = Array.from(
    stdout.matchAll(/title=lint\/\w+\/(\w+),file=.*?src\/([^,]+)/g),
    ([, rule, file]) => `${file} ${rule}`,
  );
  expect(found.sort()).toEqual(IMPORTS.flatMap(([file, , rule]) => (rule ? [`${file} ${rule}`] : [])).sort());
});
