import { expect, test } from "vitest";
import { Project } from "./project.ts";

// One bug for each tier past core. The benchmark runs the whole zoo, with default settings.
test.each([
  { name: "post-retried-blindly", tier: "timed", faults: "lose-reply", cause: /^lose-reply on api -> payments/ },
  { name: "nginx-keeps-old-address", tier: "single", faults: "address-change", cause: /^address-change / },
  { name: "nested-acquire-deadlock", tier: "combined", faults: "latency", cause: /^latency on / },
])("$name is found by the $tier tier, and its fixed twin passes", async ({ name, tier, faults, cause }) => {
  const zoo = new Project("test/zoo");
  const config = `${name}/chaos.yaml`;
  zoo.write({
    [config]: `${zoo.read(config)}\nexplore: ${tier}\nfaults: ${faults}\nrecovery_timeout: 4s\nrequest_timeout: 3s\nreplay_attempts: 1\n`,
  });
  const [buggy, fixed] = await Promise.all([
    zoo.run(["-c", config]),
    zoo.cli(["run", "-c", config, "--out", "fixed"], { FIXED: "1" }),
  ]);
  expect(buggy.code, buggy.log).toBe(1);
  expect(buggy.result.findings.map((finding) => finding.cause)).toContainEqual(expect.stringMatching(cause));
  expect(fixed.code, fixed.log).toBe(0);
});
