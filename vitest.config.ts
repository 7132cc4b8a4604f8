import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/build.ts",
    setupFiles: ["test/support/home.ts", "scripts/segmenter.ts"],
    testTimeout: 60_000 * Number(process.env.PARLOR_RUNS ?? 1),
  },
});
