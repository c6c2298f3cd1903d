import { defineConfig } from "vitest/config";

/** These mostly wait, time nothing, and touch no stack but their own, so two can share the engine. Three starve each other. */
const PAIRED = "action contract features findings format-1 isolation outside runners secrets shards start-order"
  .split(" ")
  .map((name) => `test/docker/${name}.test.ts`);

/** Whole explorations of the examples, which take six minutes on two cores. */
const SLOW = ["ordeal", "shop", "zoo"].map((name) => `test/docker/${name}.test.ts`);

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
      onEngine("docker", 2, 1, ["test/docker/**/*.test.ts"], [...PAIRED, ...SLOW]),
      onEngine("slow", 4, 1, SLOW),
      onEngine("act", 3, 1, ["test/act/**/*.test.ts"]),
    ],
  },
});
