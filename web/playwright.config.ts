import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs";

function findChromium(): string {
  // The headless shell opens a page three times as fast as a whole browser.
  const found =
    process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  if (!found) throw new Error("The browser tests need chromium on PATH, or its path in CHROMIUM.");
  return found;
}

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  workers: 2,
  // The limits are generous, so that a slow machine is not a failure.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "server", testIgnore: "hosted/**" },
    // Play and the coach again, with the engine in the browser. A test that needs the server is tagged.
    {
      name: "site",
      testMatch:
        /(play|hints|plans|analysis|paste|forms|setup|review|puzzles|daily|lessons|trainer|embed|picture|sizes)\.spec/,
      testIgnore: "hosted/**",
      grepInvert: /@server/,
    },
    // What only the static site does.
    { name: "hosted", testDir: "tests/hosted" },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Animations only make a test wait. Those about animation turn them back on.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    },
  },
});
