import { execFileSync } from "node:child_process";

import { type PlaywrightTestConfig, defineConfig } from "@playwright/test";

export const browser: PlaywrightTestConfig["use"] = {
  colorScheme: "dark",
  actionTimeout: 30_000,
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: [
      // WebGL with no graphics card.
      "--enable-unsafe-swiftshader",
      // A name that is not localhost makes the page an insecure context, as on a home network.
      "--host-resolver-rules=MAP fourfive.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  },
};

export default defineConfig({
  testDir: "e2e",
  outputDir: "../../target/web/test-results",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: browser,
  projects: [
    { name: "desktop", use: { viewport: { width: 1440, height: 900 } }, testIgnore: /touch/ },
    {
      name: "phone",
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
      testMatch: /play|touch/,
    },
  ],
});
