import { defineConfig } from "vitest/config";

/** These mostly wait, time nothing, and touch no stack but their own, so several can share the engine. */
const PAIRED = [
  "findings", "zoo", "isolation", "start-order", "format-1", "runners", "features", "action",
  "secrets", "shards", "ordeal", "outside", "contract",
].map((name) => `test/docker/${name}.test.ts`);

const onEngine = (name: string, groupOrder: number, maxWorkers: number, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, maxWorkers, sequence: { groupOrder }, testTimeout: 480_000, hookTimeout: 480_000 },
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/docker/**", "test/act/**"],
          testTimeout: 30_000,
        },
      },
      onEngine("docker-paired", 1, 3, PAIRED),
      // The others time real faults, or sweep the engine, so they run one at a time.
      onEngine("docker", 2, 1, ["test/docker/**/*.test.ts"], PAIRED),
      onEngine("act", 3, 1, ["test/act/**/*.test.ts"]),
    ],
  },
});
