import { expect, test } from "vitest";
import { Project } from "./project.ts";

/** The app with its store on disk. */
const mended = (app: string) =>
  app.replace("return notes.has(id) ? [200, notes.get(id)] : [404];", (line) => `${ON_DISK}\n${line}`);
const ON_DISK = `const fs = await import("node:fs");
  if (method === "PUT") fs.writeFileSync(\`/tmp/\${id}\`, body);
  if (fs.existsSync(\`/tmp/\${id}\`)) notes.set(id, fs.readFileSync(\`/tmp/\${id}\`));`;

const traceIn = (project: Project, folder: string) =>
  `${folder}/${JSON.parse(project.read(`${folder}/result.json`)).findings[0].trace}`;

test.each(["first", "burst", "scenario"])("the finding that format 1 stored in %s is reproduced", async (folder) => {
  const project = new Project("test/format-1");
  const { code, log, stdout } = await project.cli(["replay", traceIn(project, folder), "--json"]);
  expect(code, log).toBe(1);
  expect(JSON.parse(stdout), stdout).toMatchObject({ status: "reproduced" });
});

test("a trace of format 1 guards as a regression, and passes once the app is mended", async () => {
  const project = new Project("test/format-1");
  const trace = traceIn(project, "first");
  project.write({
    "chaos/regressions/lost.json": project.read(trace),
    "chaos.yaml": project.read("chaos.yaml").replace("explore: [core]", "explore: []"),
  });
  const { result, log } = await project.run(["--history", "first"]);
  expect(result.trial_reports, log).toMatchObject([{ id: "regression / lost.json", outcome: "finding" }]);

  project.write({ "app.mjs": mended(project.read("app.mjs")) });
  const replayed = await project.cli(["replay", trace]);
  expect(replayed.code, replayed.log).toBe(0);
});
