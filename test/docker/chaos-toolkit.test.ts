import { expect, test } from "vitest";
import { action, http, hypothesis, program } from "../compat/chaos-toolkit/experiments.ts";
import { notes, notesCompose } from "./notes.ts";
import { docker } from "./project.ts";

const TOKEN = "correct-horse-battery";

test("a Chaos Toolkit experiment strikes the private stack, and leaves the user's own alone", async () => {
  const store = `notes-store-${crypto.randomUUID().slice(0, 8)}`;
  const project = notes(notesCompose({ ports: ["18471:8000"] }, { container_name: store }), {
    base_url: "http://localhost:18471",
    recovery_timeout: "20s",
    explore: [],
    allow_host_commands: true,
    scenarios: ["experiment.json"],
  });
  // The front answers 404 while it reaches the store, and 503 while it does not.
  const status = program(process.execPath, ["-e", "fetch('${front}/').then(({ status }) => console.log(status))"]);
  const experiment = {
    title: "the front outlives its store",
    configuration: { front: "http://localhost:18471" },
    secrets: { app: { token: { type: "env", key: "APP_TOKEN" } } },
    ...hypothesis(http("${front}/health", { headers: { "x-app": "${token}" } }), 200),
    method: [
      action(program("docker", ["stop", store]), { name: "stop the store" }),
      action(program("sh", ["-c", '"$0" "$@" > during.txt', status.path, ...status.arguments]), { name: "look" }),
      action(program("docker", "compose up -d store && docker compose restart store"), { name: "restart it" }),
      action(program("docker", "compose kill store"), { name: "leave it dead" }),
    ],
    rollbacks: [action(program("echo", "$token > rolled-back.txt"))],
  };
  project.write({ "experiment.json": JSON.stringify(experiment) });
  const compose = project.up();
  const states = () =>
    docker("inspect", "--format", "{{json .State}}", ...compose("ps", "--all", "--quiet").split("\n"));
  const before = states();

  const { code, log, result } = await project.run([], { APP_TOKEN: TOKEN });
  expect(code, log).toBe(0);
  expect(result).toMatchObject({ status: "passed", score: 5, findings: [], weaknesses: [] });
  expect([project.read("during.txt"), project.read("rolled-back.txt")]).toEqual(["503\n", `${TOKEN}\n`]);
  expect(states()).toBe(before);
  expect(project.output() + log).not.toContain(TOKEN);
  expect(project.leftovers()).toEqual([]);
});
