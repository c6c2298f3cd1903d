import { expect, test } from "vitest";
import { findBypasses } from "../../src/hub/bypasses.ts";
import { Directory } from "../../src/hub/directory.ts";

const peer = (id, namespace, last, published = []) => ({
  id,
  service: id,
  namespace,
  published,
  endpoints: last ? [{ network: "n", address: `10.0.0.${last}`, shadows: [`10.0.0.10${last}`], names: [] }] : [],
});
const directory = new Directory(
  [{ name: "n", hubAddress: "10.0.0.254" }],
  [
    peer("api", "api", 2),
    peer("side", "api"),
    peer("db", "db", 3, [{ protocol: "tcp", hostPort: 15_432, port: 5432 }]),
    peer("web", "host"),
    peer("cron", "host"),
  ],
);
for (const { id } of directory.peers) directory.update(id, 1);

const [API, SIDE, WEB, CRON, OTHER, CLOSED] = [1, 2, 3, 4, 5, 0];
const row = (local, remote, inode) => {
  const [[address, port], [remoteAddress, remotePort]] = [local.split(":"), remote.split(":")];
  return {
    protocol: "tcp",
    isListening: !remote,
    address,
    port: Number(port),
    remoteAddress,
    remotePort: Number(remotePort ?? 0),
    inode,
  };
};
const LISTENERS = {
  api: [row("0.0.0.0:80", "", API), row("0.0.0.0:3500", "", SIDE)],
  db: [row("0.0.0.0:5432", "", OTHER)],
  host: [
    row("0.0.0.0:8080", "", WEB),
    row("0.0.0.0:8081", "", WEB),
    row("0.0.0.0:15432", "", OTHER),
    row("0.0.0.0:22", "", OTHER),
  ],
};

test.each([
  ["a call to a shadow", "api", "10.0.0.2:40000", "10.0.0.103:5432", API, undefined],
  ["the hub's call onward", "db", "10.0.0.3:5432", "10.0.0.102:40000", OTHER, undefined],
  ["a literal address", "api", "10.0.0.2:40000", "10.0.0.3:5432", SIDE, "side -> db:5432"],
  ["one that the callee closed", "db", "10.0.0.3:5432", "10.0.0.2:40000", CLOSED, "api -> db:5432"],
  ["shared loopback", "api", "127.0.0.1:40000", "127.0.0.1:3500", API, "api -> side:3500"],
  ["shared loopback, closed", "api", "127.0.0.1:80", "127.0.0.1:40000", CLOSED, "side -> api:80"],
  ["a call to itself", "api", "127.0.0.1:40000", "127.0.0.1:80", API, undefined],
  ["the host's network to a published port", "host", "127.0.0.1:40000", "127.0.0.1:15432", WEB, "web -> db:5432"],
  ["the same, closed, from one of two", "host", "127.0.0.1:40000", "127.0.0.1:15432", CLOSED, "? -> db:5432"],
  ["two on the host's network", "host", "127.0.0.1:40000", "127.0.0.1:8081", CRON, "cron -> web:8081"],
  ["a container to the host's network", "api", "10.0.0.2:40000", "172.17.0.1:8080", API, "api -> web:8080"],
  ["our own client's closed call", "host", "127.0.0.1:8080", "127.0.0.1:40000", CLOSED, undefined],
  ["Docker's proxy", "host", "10.0.0.1:40000", "10.0.0.3:5432", OTHER, undefined],
  ["a program of the machine's", "host", "127.0.0.1:40000", "127.0.0.1:22", WEB, undefined],
])("%s", (_, namespace, local, remote, inode, link) => {
  const tables = new Map(
    Object.entries({ ...LISTENERS, [namespace]: [...LISTENERS[namespace], row(local, remote, inode)] }),
  );
  const clues = { inodes: { api: [API], side: [SIDE], web: [WEB], cron: [CRON] }, calledPorts: [8080] };
  expect(findBypasses(directory, tables, clues)).toEqual(link ? [link] : []);
});
