import { expect, test } from "vitest";
import { notes, notesCompose, READ } from "./notes.ts";

test("a command on the host is refused beside the user's own copy, and otherwise finds its stack at the published port", async () => {
  const post = `fetch("http://localhost:18090/notes", { method: "POST", body: '{"words":"hi"}' })`;
  const run = [process.execPath, "--eval", `${post}.then((answer) => answer.text()).then(console.log)`];
  const project = notes(notesCompose({ ports: ["18090:8000"] }), {
    base_url: "http://localhost:18090",
    faults: ["connection-reset", "latency", "restart"],
    lanes: 2,
    // The read-back fails unless the write went to the lane that sent it.
    requests: [
      { name: "write", run, capture: { id: "json.id" } },
      { ...READ, expect_json: { words: "hi" } },
    ],
  });
  const compose = project.up();
  const refused = await project.cli(["run"]);
  expect(refused.code).toBe(2);
  expect(refused.log).toMatch(/on the host \("write"\).*container user-\w+-front-1.*allow_host_commands/);

  compose("stop", "--timeout", "0");
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(result.reach.writes_read_back).toBeGreaterThan(0);
});
