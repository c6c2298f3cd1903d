import { expect, test } from "vitest";
import { docker, Project } from "./project.ts";

test("the buggy shop fails with findings that replay, the fixed one passes, and the user's running copy is untouched", async () => {
  const shop = new Project("examples/shop");
  shop.write({
    // Each boot of its six services costs seconds of CPU. `npm run demo` runs it as it is.
    "chaos.yaml": `${shop.read("chaos.yaml")}\nexplore: [core]\nfaults: [kill, blackhole]\nlanes: 4\nreplay_attempts: 2\n`,
    ".env": `COMPOSE_PROJECT_NAME=${shop.name}\n`,
  });
  const compose = shop.up();
  const orders = async () => (await fetch("http://127.0.0.1:8080/orders")).text();
  const order = await fetch("http://127.0.0.1:8080/orders", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: '{"ref":"mine","cents":1}',
  });
  expect(order.status).toBe(201);
  await expect.poll(orders).toContain("fulfilled");
  // PostgreSQL writes to its files now and then by itself, so it stands still while they are compared.
  const mine = await orders();
  compose("pause", "db");
  const asFound = () => ({
    files:
      process.getuid?.() === 0
        ? shop.files()
        : docker(
            "run",
            "--rm",
            "--volume",
            `${shop.dir}/data:/data:ro`,
            "node:26-slim",
            "sh",
            "-c",
            "find /data -type f | sort | xargs sha256sum",
          ),
    containers: docker(
      "inspect",
      "--format",
      "{{.Id}} {{.State.StartedAt}} {{.State.Status}}",
      ...compose("ps", "--all", "--quiet").split("\n").toSorted(),
    ),
    images: docker("image", "ls", "--filter", `reference=${shop.name}*`, "--format", "{{.Repository}} {{.ID}}")
      .split("\n")
      .toSorted(),
  });
  const before = asFound();

  const buggy = await shop.run();
  expect(buggy.code, buggy.log).toBe(1);
  const { findings, weaknesses, links, score, trials } = buggy.result;
  expect(findings.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/worker exited and stayed down/),
      expect.stringMatching(/redis.*does not read back/),
      expect.stringMatching(/"nobody pays twice" fails/),
    ]),
  );
  expect(weaknesses.map(({ kind }) => kind)).toContain("hang");
  expect(links).toContainEqual({ from: "api", to: "db", port: 5432, protocol: "tcp", intercepted: true });
  expect(score).toBeLessThan(4.5);
  expect(shop.read(".chaos/junit.xml").match(/<testcase /g)).toHaveLength(trials.planned);
  for (const { replay, replay_command, signature } of findings) {
    expect(replay.reproduced).toBeGreaterThan(0);
    expect(buggy.log).toContain(replay_command);
    expect(shop.read(".chaos/summary.md")).toContain(signature.slice(0, 12));
  }
  const { replay_command: replay } = findings.find(({ title }) => /redis.*does not read back/.test(title))!;
  const [again, mended] = await Promise.all([
    shop.paste(replay),
    shop.paste(`${replay} --attempts 1`, { SHOP_FIXED: "1" }),
  ]);
  expect([again.code, mended.code], again.log + mended.log).toEqual([1, 0]);

  const fixed = await shop.run(["--min-score", "4.5"], { SHOP_FIXED: "1" });
  expect(fixed.code, fixed.log).toBe(0);
  expect(fixed.result.score).toBeGreaterThanOrEqual(4.5);
  expect(fixed.result.reach).toMatchObject({ services: 6, services_reached: 6 });

  expect(asFound()).toEqual(before);
  expect(shop.leftovers()).toEqual([]);
  compose("unpause", "db");
  await expect.poll(orders, { timeout: 10_000 }).toBe(mine);
}, 900_000);
