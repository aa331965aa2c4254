// Bundles src into dist. The same sources always give the same bytes, because dist is committed.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const target = ["chrome111", "firefox115", "safari16.4"];

// esbuild would merge a lazy chunk's CSS into the first load. Instead, a style sheet that a module
// imports travels in that module's chunk, and is adopted by the document, which the CSP allows.
const chunkStyles = {
  name: "chunk-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (/[\\/]src[\\/]styles[\\/]/.test(path)) return undefined;
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true, target });
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`;
      return { contents, loader: "js" };
    });
  },
};

// The module "every-slot" imports each one that makes a slot of storage, so that a saved file leaves none out.
const everySlot = {
  name: "every-slot",
  setup(bundler) {
    bundler.onResolve({ filter: /^every-slot$/ }, ({ path }) => ({ path, namespace: "made" }));
    bundler.onLoad({ filter: /^every-slot$/, namespace: "made" }, async () => {
      const files = (await readdir("src", { recursive: true })).filter((file) => /\.tsx?$/.test(file)).sort();
      const sources = await Promise.all(files.map((file) => readFile(`src/${file}`, "utf8")));
      const makers = files.filter((_, index) => /\bcreateSlot[<(]/.test(sources[index]));
      return { contents: makers.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("\n"), resolveDir: "src" };
    });
  },
};

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.tsx", "src/styles/main.css", "src/icon.svg"],
  outdir: "dist/page/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  metafile: true,
  target,
  plugins: [chunkStyles, everySlot],
  logLevel: "warning",
});

const outputOf = (source) => Object.keys(metafile.outputs).find((path) => source in metafile.outputs[path].inputs);
const urlOf = (path) => path.replace(/^dist\/page\//, "");

function staticImports(path) {
  const direct = metafile.outputs[path].imports.filter(({ kind }) => kind === "import-statement");
  return direct.flatMap((chunk) => [chunk.path, ...staticImports(chunk.path)]);
}

const script = outputOf("src/main.tsx");
const links = [
  `<link rel="icon" href="${urlOf(outputOf("src/icon.svg"))}">`,
  `<link rel="stylesheet" href="${urlOf(outputOf("src/styles/main.css"))}">`,
  ...[...new Set(staticImports(script))].map((path) => `<link rel="modulepreload" href="${urlOf(path)}">`),
  `<script type="module" src="${urlOf(script)}"></script>`,
];
const template = await readFile("src/index.html", "utf8");
await writeFile("dist/page/index.html", template.replace("<!-- assets -->", links.join("\n    ")));

// The static site's two workers. cmd/site completes them.
const workers = await build({
  metafile: true,
  entryPoints: ["src/site/worker.ts", "src/site/serviceWorker.ts"],
  outdir: "dist/workers",
  bundle: true,
  minify: true,
  define: { "process.env.NODE_ENV": '"production"' },
  target,
  logLevel: "warning",
});

// The licences of the libraries in the bundles, which ask to be passed on with them.
const bundled = Object.keys({ ...metafile.inputs, ...workers.metafile.inputs });
const libraries = new Set(bundled.flatMap((path) => /^node_modules\/([^/]+)/.exec(path)?.[1] ?? []).sort());
async function notice(name) {
  const licence = (await readdir(`node_modules/${name}`)).find((file) => file.startsWith("LICENSE"));
  return `==== ${name}\n\n${await readFile(`node_modules/${name}/${licence}`, "utf8")}\n`;
}
await writeFile("dist/NOTICES.txt", await Promise.all([...libraries].map(notice)));
