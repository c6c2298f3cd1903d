import { defineConfig } from "vitest/config";

/** These mostly wait, time nothing, and touch no stack but their own, so two can share the engine. Three starve each other. */
const PAIRED = "action contract features findings format-1 isolation ordeal outside runners secrets shards start-order zoo"
  .split(" ")
  .map((name) => `test/docker/${name}.test.ts`);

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
          maxWorkers: 2,
          sequence: { groupOrder: 0 },
          testTimeout: 30_000,
        },
      },
      onEngine("docker-paired", 1, 2, PAIRED),
      // The others time real faults, or sweep the engine, so they run one at a time.
      onEngine("docker", 2, 1, ["test/docker/**/*.test.ts"], PAIRED),
      onEngine("act", 3, 1, ["test/act/**/*.test.ts"]),
    ],
  },
});
