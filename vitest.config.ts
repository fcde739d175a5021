import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["web/**/*.test.ts"], environment: "happy-dom", restoreMocks: true, unstubGlobals: true },
});
