import { expect, test } from "vitest";
import { refusal } from "../../config/files.ts";
import { action, http, loadExperiment, program } from "./experiments.ts";

const PORTS = { 8080: "${API}", 80: "${WEB}", 5432: "${DB}" };
const LAYOUT = {
  services: { api: undefined, "billing-api": undefined, db: "shop_postgres" },
  findPort: (port) => PORTS[port],
  isAttached: false,
};

/** Nothing here is run. */
function aimed(provider, more = {}, layout = LAYOUT) {
  const { scenario, aimAt } = loadExperiment({ method: [action(provider)], ...more });
  aimAt(layout);
  return scenario.method[0].request.run;
}
const line = (text) =>
  aimed(program("env", text)).replace(/^env /, "").replaceAll("${COMPOSE_PROJECT_NAME}", "P").replace(/ +/g, " ");

test.each([
  [
    "curl http://localhost:8080/a -H 'Host: localhost:8080'",
    "curl http://localhost:${API}/a -H 'Host: localhost:8080'",
  ],
  ["curl http://localhost/7 0.0.0.0:8080", "curl http://localhost:${WEB}/7 127.0.0.1:${API}"],
  ["psql -h 127.0.0.1 -p 5432; nc localhost 8080", "psql -h 127.0.0.1 -p ${DB}; nc localhost ${API}"],
  ["docker compose restart -t 1 api", "docker compose restart -t 1 api"],
  [
    "docker compose exec -T db psql -h localhost && curl localhost:8080",
    "docker compose exec -T db psql -h localhost && curl localhost:${API}",
  ],
  ["docker-compose -f compose.yaml up -d --wait db", "docker-compose -f compose.yaml start db"],
  ["docker stop -t 2 shop_postgres shop-api-2 > /dev/null 2>&1", "docker stop -t 2 P-db-1 P-api-2 > /dev/null 2>&1"],
  ["docker container kill --signal KILL shop_billing-api_1", "docker container kill --signal KILL P-billing-api-1"],
  ["docker exec -t -u root api kill 1", "docker exec -t -u root P-api-1 kill 1"],
  [
    "sh -c 'docker pause db; sleep 1; docker unpause db'",
    "sh -c 'docker pause P-db-1; sleep 1; docker unpause P-db-1'",
  ],
  [
    "sh -c 'docker compose stop api' && sh -c 'docker stop db'",
    "sh -c 'docker compose stop api' && sh -c 'docker stop P-db-1'",
  ],
  ['docker kill "$(docker compose ps -q api)"', 'docker kill "$(docker compose ps -q api)"'],
])("%s becomes %s", (written, expected) => {
  expect(line(written)).toBe(expected);
});

test("each argument of a list stays one word", () => {
  expect(aimed(program("docker", ["inspect", "-f", "{{json .State}}", "db"])).at(-1)).toBe(
    "${COMPOSE_PROJECT_NAME}-db-1",
  );
  const inside = ["compose", "exec", "api", "sh", "-c", "true; curl localhost:9"];
  expect(aimed(program("docker", inside))).toEqual(["docker", ...inside]);
});

test("an address inside a secret is aimed too", () => {
  const secrets = { db: { dsn: "postgres://u:p@localhost:5432/shop" } };
  expect(aimed(program("echo", ["$dsn"]), { secrets })[1]).toMatch(/^\$\{part_\w+\}localhost:\$\{DB\}\$\{part_\w+\}$/);
});

test("with attach, the containers are the user's own", () => {
  expect(aimed(program("docker", "stop shop_postgres"), {}, { ...LAYOUT, isAttached: true })).toBe(
    "docker stop shop_postgres",
  );
});

test.each([
  ["curl localhost:9000", /does not publish port 9000/],
  ["psql -p 5432 -h localhost", /localhost has no port after it/],
  ["docker stop api my-other-project", /"my-other-project" is not a container of the stack/],
  ["docker compose ps -q | xargs docker kill", /names no container/],
  ["docker kill $(docker ps -q)", /`docker ps` could reach past/],
  ["docker network disconnect shop_default db", /`docker network` could reach past/],
  ["docker --context other stop db", /could reach past/],
  ["docker compose -p shop stop db", /names a Compose project/],
  ["COMPOSE_PROJECT_NAME=shop docker compose stop db", /names a Compose project/],
  ["docker compose down", /would change what the private stack is made of/],
  ["docker compose up -d --force-recreate db", /would change what/],
])("%s is refused", (text, message) => {
  const said = refusal(() => line(text));
  expect(said).toMatch(/^experiment.yaml:\d+:\d+ {2}method\[0\].provider: /);
  expect(said).toMatch(message);
});

test("an http provider's port must be one of the stack's", () => {
  expect(aimed(http("http://localhost:8080/?next=localhost:1"))).toBeUndefined();
  expect(refusal(() => aimed(http("http://localhost:9000/")))).toMatch(/does not publish port 9000/);
});
