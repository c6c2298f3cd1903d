// Whole runs on stacks whose traffic goes round the hub.
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { certificate } from "../certificate.ts";
import { notes, NOTES_CONFIG, notesCompose, role } from "./notes.ts";
import { docker } from "./project.ts";

const link = (from: string, to: string, port: number) => ({ from, to, port, protocol: "tcp", intercepted: false });

async function listen(port: number): Promise<() => void> {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return () => void server.close();
}

test("the host's network and the engine's socket are refused; opted in, their traffic earns nothing", async () => {
  const socket = docker("context", "inspect", "--format", "{{.Endpoints.docker.Host}}").replace("unix://", "");
  const compose = notesCompose(
    { network_mode: "host", ports: [], environment: { PORT: "18080", STORE: "127.0.0.1", STORE_PORT: "18070" } },
    { ports: ["127.0.0.1:18070:7000"], volumes: ["data:/data", `${socket}:/engine.sock`] },
  );
  const config = { ...NOTES_CONFIG, faults: ["kill", "blackhole"] };
  const project = notes(compose, config);
  const mine = docker("run", "--detach", "--name", project.name, "--network", "none", "node:26-slim", "sleep", "300");
  onTestFinished(() => void docker("rm", "--force", mine));
  const refused = await project.cli(["run"]);
  expect(refused.code, refused.log).toBe(2);
  expect(refused.log).toMatch(/front has network_mode: host, .* cannot keep it from outside hosts.*allow_unisolated/);
  expect(refused.log).toMatch(
    /store mounts \S+, so it could reach what you have running \(container .*allow_unisolated/,
  );

  // No opting in lets our requests go to another program's port.
  project.write({ "chaos.yaml": { ...config, allow_unisolated: ["front", "store"] } });
  const free = await listen(18_080);
  expect(await project.cli(["run"])).toMatchObject({
    code: 2,
    log: expect.stringContaining("something else listens on 18080"),
  });
  free();

  // A killed run's containers hold the ports, and are no reason to refuse the next.
  const killed = project.start(["run"]);
  await vi.waitFor(() => expect(killed.log()).toContain("Watching"), { timeout: 60_000 });
  killed.child.kill("SIGKILL");
  await killed.ended;

  const { code, log, result } = await project.run();
  expect(code, log).toBe(0);
  expect(log).toMatch(/\b1 lane\b/);
  expect(result.links).toEqual([link("front", "store", 7000)]);
  expect(result.trials).toMatchObject({ planned: 2, not_exercised: 1 });
  expect(result.reach.services_reached).toBe(1);
  expect(project.leftovers()).toEqual([]);
});

test("our client calls an unpublished port over mutual TLS, and a sidecar that loses its network is a finding that says so", async () => {
  const [server, client] = [certificate("store"), certificate("client")];
  const compose = {
    services: {
      store: role("store"),
      proxy: { image: "nginx:1.30", network_mode: "service:store", volumes: ["./proxy:/etc/nginx/conf.d:ro"] },
    },
    networks: { default: { internal: true } },
  };
  const project = notes(compose, {
    base_url: "https://store:8443",
    health_path: "/",
    tls: { ca: "proxy/server.pem", cert: "proxy/client.pem", key: "client.key" },
    requests: [{ path: "/", expect_body: "store", expect_headers: { "x-seen": "store CN=client" } }],
    faults: ["restart"],
    services: ["store"],
    recovery_timeout: "1s",
    replay_attempts: 1,
  });
  project.write({
    "client.key": client.key,
    "proxy/client.pem": client.cert,
    "proxy/server.pem": server.cert,
    "proxy/server.key": server.key,
    "proxy/default.conf": `server {
      listen 8443 ssl;
      ssl_certificate conf.d/server.pem;
      ssl_certificate_key conf.d/server.key;
      ssl_client_certificate conf.d/client.pem;
      ssl_verify_client on;
      location / { add_header x-seen "$ssl_server_name $ssl_client_s_dn"; proxy_pass http://127.0.0.1:7000; }
    }`,
  });
  const { code, log, result } = await project.run();
  expect(code, log).toBe(1);
  expect(result.links).toEqual([link("proxy", "store", 7000)]);
  expect(result.findings).toMatchObject([{ target: "store", replay: { reproduced: 1 } }]);
  expect(log).toContain("proxy shares the network of store");
});
