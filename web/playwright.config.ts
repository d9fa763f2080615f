import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // The tests mostly wait, so even two cores have room for two.
  workers: 2,
  projects: [
    { name: "chromium", testIgnore: "other-browsers/*" },
    { name: "other-browsers", testMatch: "other-browsers/*.spec.ts" },
  ],
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    actionTimeout: 30_000,
    // No name resolves, so nothing can leave loopback even by mistake.
    launchOptions: { executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] },
  },
});
