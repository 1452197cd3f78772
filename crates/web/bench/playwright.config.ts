import { defineConfig } from "@playwright/test";

import { browser } from "../playwright.config";

export default defineConfig({
  outputDir: "../../../target/web/test-results",
  workers: 1,
  timeout: 0,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { ...browser, viewport: { width: 390, height: 844 } },
});
