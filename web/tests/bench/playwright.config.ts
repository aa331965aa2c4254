import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results",
  projects: undefined,
  workers: 1,
  timeout: 600_000,
});
