import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/docker/**", "test/act/**"], testTimeout: 30_000 } },
      // These files share one engine and time real faults, so they run one at a time, after the rest.
      ...["docker", "act"].map((name, index) => ({
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          fileParallelism: false,
          sequence: { groupOrder: index + 1 },
          testTimeout: 480_000,
          hookTimeout: 480_000,
        },
      })),
    ],
  },
});
