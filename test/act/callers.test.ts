import { expect, test } from "vitest";
import { PULL_RUN, WORKFLOW_TOKEN } from "../action/fake-github.ts";
import { APP_PASSWORD } from "../action/stack.ts";
import { RELEASE, repository } from "./repository.ts";

const CHECK = "chaos-pull-request.yml";
const FIXED = "APP_FIXED=1";

test("main is clean, a pull request adds a bug, and a push fixes it", async () => {
  const { github, run, outputOf } = await repository();

  // The stack's own set-up looks for the token too.
  const main = await run(
    CHECK,
    { id: 1, event: "push", branch: "main" },
    {
      with: {
        env: FIXED,
        setup: `node --version\nenv > env.txt\necho "tokens: $(grep -rl 'workflow-token-[f]or' .. | wc -l)"`,
      },
      secrets: { "secret-env": "APP_PASSWORD=${{ secrets.APP_PASSWORD }}\nGH_TOKEN=${{ secrets.GITHUB_TOKEN }}" },
    },
  );
  expect(main.code, main.log).toBe(0);
  expect(main.log).toMatch(/\| v24\.[^]*\| tokens: 0\n/);
  expect(main.log).toContain("GH_TOKEN is left unset");
  expect(main.log).toContain("Nothing was left behind.");
  const base = (await outputOf(1, "chaos-stack")).result;
  expect(base).toMatchObject({ status: "passed", score: 5, seed: 42, history: { base: null } });
  expect(github.comments).toEqual([]);

  const buggy = await run(CHECK, PULL_RUN, { with: { shards: 2 } });
  expect(buggy.code, buggy.log).toBe(1);
  const { files, result } = await outputOf(PULL_RUN.id, "chaos-stack");
  const [{ fingerprint, signature, trace }] = result.findings;
  expect(result).toMatchObject({
    status: "failed",
    history: { base: { score: 5 }, standings: { [fingerprint]: "new" } },
  });
  expect(Object.keys(files)).toEqual(expect.arrayContaining([trace, "report.html", "summary.md"]));
  expect(files["junit.xml"]).toContain("<failure");
  expect(buggy.log).toContain(`title=Chaos finding ${fingerprint},file=stack/compose.yaml,line=2::`);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Chaos test failed: `stack`") }]);
  const { body } = github.comments[0]!;
  for (const part of [
    "1 new finding",
    signature.slice(0, 12),
    `npx --allow-git=root 'github:org/chaos-action#${RELEASE}' replay `,
    trace,
  ])
    expect(body).toContain(part);
  for (const secret of [APP_PASSWORD, WORKFLOW_TOKEN])
    expect([body, ...Object.values(files)].join()).not.toContain(secret);

  const fixed = await run(CHECK, { ...PULL_RUN, id: 100 }, { with: { shards: 2, env: FIXED }, sha: "b".repeat(40) });
  expect(fixed.code, fixed.log).toBe(0);
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(/Chaos test passed[^]*Fixed since `abcdef1`/) },
  ]);

  // Each shard had work, and together they gave what one job did.
  const shards = github.artifacts.filter((each) => each.run.id === 100 && each.name.includes("-shard-"));
  const trials = await Promise.all(shards.map(async ({ name }) => (await outputOf(100, name)).result.trials.run));
  expect(trials).toEqual([1, 1]);
  const { score, dimensions, plan_sha256, trials: counts } = base;
  expect((await outputOf(100, "chaos-stack")).result).toMatchObject({ score, dimensions, plan_sha256, trials: counts });
});

test("the weekly gate gives its shards one new seed, fails on the bug, and opens the issue", async () => {
  const { github, run, outputOf, replay } = await repository();
  const weekly = await run(
    "chaos-weekly.yml",
    { id: 17, event: "schedule", branch: "main" },
    { with: { shards: 2, "runs-on": '["ubuntu-latest"]' } },
  );
  expect(weekly.code, weekly.log).toBe(1);
  const { files, result } = await outputOf(17, "chaos-weekly");
  expect(result).toMatchObject({
    status: "failed",
    seed: 17,
    min_score: 4.5,
    error: null,
    commit: { dirty: false },
    trials: { run: 2 },
  });
  expect(github.issues).toMatchObject([{ title: "The chaos gate is failing: weekly", state: "open" }]);
  expect(replay(github.issues[0]!.body, files)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("reproduced 1 of"),
  });
  expect(github.issues[0]!.body).toContain(`/org/chaos-action/blob/${RELEASE}/docs/triage.md`);
  expect(github.artifacts.at(-1)!.name).toMatch(/^chaos-weekly-\w+-history$/);
  expect(weekly.log).not.toContain("::warning");
});
