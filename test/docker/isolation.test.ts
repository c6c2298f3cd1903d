import { expect, onTestFinished, test } from "vitest";
import { notes, notesCompose, READ, role, WRITE } from "./notes.ts";
import { docker } from "./project.ts";

test("every name of a service leads through the hub, even for a caller that asks 127.0.0.11", async () => {
  const names = ["store", "alias", "my-store", "store-host", "linked"];
  const compose = notesCompose(
    { links: ["store:linked"], networks: ["back"], read_only: true, cap_drop: ["ALL"] },
    { container_name: "my-store", hostname: "store-host", networks: { back: { aliases: ["alias"] } } },
    {
      proxy: {
        image: "nginx:1.30",
        ports: ["18081:80"],
        networks: ["back", "public"],
        volumes: ["./proxy.conf:/etc/nginx/conf.d/default.conf:ro"],
      },
      apart: role("front", { ports: ["18082:8000"], networks: ["public"] }),
    },
  );
  const requests = [
    ...names.map((name) => ({ name, path: `/via/${name}`, expect_body: "store" })),
    { name: "resolver", path: "http://localhost:18081/", expect_body: "store" },
    { name: "other network", path: "http://localhost:18082/lookup/store", expect_body: "ENOTFOUND" },
  ];
  const project = notes({ ...compose, networks: { back: {}, public: {} } }, { requests, faults: ["connection-reset"] });
  project.write({
    "proxy.conf":
      "server { listen 80; resolver 127.0.0.11; set $to store; location / { proxy_pass http://$to:7000; } }",
  });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(result.links).toEqual(
    ["front", "proxy"].map((from) => ({ from, to: "store", port: 7000, protocol: "tcp", intercepted: true })),
  );
  const failed = result.traces
    .flatMap((path) => project.trace(path).actions)
    .filter(({ result: { expected_fault_window, unavailable } }) => expected_fault_window && unavailable);
  expect(failed.map(({ name }) => name).toSorted()).toEqual([...names, "resolver"].toSorted());
});

test("outside names are refused unless allowed, and a literal address is reported as not intercepted", async () => {
  const at = (last: number) => ({ networks: { default: { ipv4_address: `10.231.7.${last}` } } });
  const compose = notesCompose({ dns: ["10.231.7.53"], environment: { STORE: "10.231.7.9" } }, at(9), {
    outside: role("dns", at(53)),
  });
  const requests = [
    WRITE,
    READ,
    { name: "allowed", path: "/lookup/api.allowed.test", expect_body: "192.0.2.7" },
    { name: "refused", path: "/lookup/mail.example.test", expect_body: "ENOTFOUND" },
  ];
  const project = notes(
    { ...compose, networks: { default: { ipam: { config: [{ subnet: "10.231.7.0/24" }] } } } },
    {
      requests,
      allow_hosts: ["*.allowed.test"],
      faults: ["kill", "blackhole"],
      services: ["front"],
      exclude: ["outside"],
    },
  );
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(result.refused_hosts).toEqual(["mail.example.test"]);
  expect(result.links).toEqual([
    { from: "front", to: "outside", port: 53, protocol: "udp", intercepted: true },
    { from: "front", to: "store", port: 7000, protocol: "tcp", intercepted: false },
  ]);
  expect(result.trial_reports.map(({ id }) => id)).toEqual(["core / front / kill"]);
});

test("a stack on the default bridge that publishes nothing is found by what it exposes; a job that fails stops it, with its log", async () => {
  const onBridge = { network_mode: "bridge" };
  const withSeed = (line: string) =>
    notesCompose({ ...onBridge, ports: [], expose: [8000], links: ["store"] }, onBridge, {
      seed: { image: "node:26-slim", command: ["sh", "-c", line] },
    });
  const project = notes(withSeed("true"), { base_url: undefined, faults: ["connection-reset"] });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(result).toMatchObject({ links: [{ from: "front", to: "store", intercepted: true }], faults_injected: 1 });

  project.write({ "compose.yaml": withSeed("echo no such table; exit 3") });
  expect(await project.run()).toMatchObject({ code: 3, log: expect.stringMatching(/seed \| no such table/) });
});

test("jobs run once, and the user's files, volumes and image tags stay as they were", async () => {
  const volume = `user-data-${process.pid}`;
  docker("run", "--rm", "--volume", `${volume}:/data`, "node:26-slim", "sh", "-c", "echo mine > /data/mine");
  docker("tag", "redis:8", `${volume}:latest`);
  onTestFinished(() => {
    for (const kind of ["volume", "image"]) docker(kind, "rm", volume);
  });
  const job = (line: string) => ({
    image: "node:26-slim",
    command: ["sh", "-c", line],
    volumes: ["./data:/data", "./single.txt:/single.txt", "./absent:/absent", "kept:/kept"],
  });
  const compose = notesCompose(
    { image: volume, build: ".", depends_on: { migrate: { condition: "service_completed_successfully" } } },
    { volumes: ["./data:/data", "./data/inner:/inner:ro"] },
    {
      migrate: job(
        "echo ran >> /data/inner/runs; rm /data/old; echo changed > /single.txt; touch /absent/new /kept/new",
      ),
      loader: job("echo ran >> /data/loads"),
    },
  );
  const checks = [
    {
      name: "each ran once",
      service: "store",
      run: "cat /inner/runs /data/loads; ls /data/old 2>/dev/null || true",
      expect_stdout: "ran\nran",
    },
    {
      name: "on the host",
      run: 'docker compose exec -T front printenv BUILT && test "$CHAOS_BASE_URL" = "http://localhost:$CHAOS_PORT_FRONT_8000"',
      expect_stdout: "1",
    },
  ];
  const project = notes(
    { ...compose, volumes: { kept: { external: true, name: volume } } },
    { faults: ["kill"], checks },
  );
  project.write({
    "data/old": "old",
    "data/inner/.keep": "",
    "single.txt": "mine",
    Dockerfile: "FROM node:26-slim\nENV BUILT=1\n",
  });
  const before = project.files();
  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(result.trial_reports.map(({ target }) => target).toSorted()).toEqual(["front", "store"]);
  expect(result.reach.checks_run).toBeGreaterThan(0);
  expect(project.files()).toEqual(before);
  expect(docker("run", "--rm", "--volume", `${volume}:/data`, "node:26-slim", "ls", "/data")).toBe("mine");
  expect(docker("image", "inspect", "--format", "{{.Id}}", volume)).toBe(
    docker("image", "inspect", "--format", "{{.Id}}", "redis:8"),
  );
  expect(project.leftovers()).toEqual([]);
});

test("after a slow first boot, fresh stacks start from a snapshot of its data", async () => {
  const setup = [
    { name: "migrate", service: "store", run: "echo ran >> /data/migrations; echo ran >> /in-the-container" },
  ];
  const checks = [
    {
      name: "migrated once",
      service: "store",
      run: "cat /data/migrations /in-the-container",
      expect_stdout: "ran\nran",
    },
  ];
  const project = notes(notesCompose({}, { environment: { FIRST_BOOT_S: "16", FORGETFUL: "1" } }), {
    health_path: "/",
    faults: ["kill"],
    services: ["store"],
    setup,
    checks,
  });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(1);
  expect(result.notes).toEqual([expect.stringContaining("stacks start from a snapshot")]);
  const { actions } = project.trace(result.findings[0]!.trace);
  expect(actions.find(({ name }) => name === "migrate")!.result.skipped).toBeDefined();
  expect(result.findings).toMatchObject([{ dimension: "keeps_data", kind: "unexpected_status" }]);
  expect(project.leftovers()).toEqual([]);
});
