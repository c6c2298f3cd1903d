import { expect, test } from "vitest";
import { rig, settle, until } from "./rig.ts";

test("holds the k-th request on its own connection, and delivers it after the sender has died", async () => {
  const { link, pair } = await rig();
  const [first, second] = [await pair(), await pair()];
  const trap = link.trap({ exchange: 2, flow: "to-upstream" });
  first.client.socket.write("BEGIN");
  await first.upstream.receive(5);
  first.upstream.socket.write("ok");
  await first.client.receive(2);
  first.client.socket.write("COMMIT");
  await trap.sprung;
  first.client.socket.resetAndDestroy();
  second.client.socket.write("other");
  await second.upstream.receive(5);
  await settle();
  expect([first.upstream.text, first.upstream.ending, link.faultCount]).toEqual(["BEGIN", undefined, 1]);
  trap.release();
  await first.upstream.ended();
  expect([first.upstream.text, trap.hit, link.faultCount]).toEqual(["BEGINCOMMIT", { connections: 1, bytes: 6 }, 0]);
});

test.each([
  ["release", "0123456789", "end"],
  ["cut", "01234", "end"],
  ["reset", "", "ECONNRESET"],
] as const)("holds a reply and the close behind it, until %s", async (method, text, ending) => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const trap = link.trap({ exchange: 1, flow: "to-client" });
  client.socket.write("charge");
  await upstream.receive(6);
  upstream.socket.end("0123456789");
  await trap.sprung;
  await settle();
  expect([client.text, client.ending]).toEqual(["", undefined]);
  trap[method]();
  expect([await client.ended(), client.text, link.faultCount]).toEqual([ending, text, 0]);
  client.socket.end();
  await until(() => link.traffic.open === 0);
});

test.each(["release", "cut", "reset"] as const)("%s only disarms a trap that has not sprung", async (method) => {
  const { link, pair } = await rig();
  const { client, upstream } = await pair();
  const traps = [link.trap({ exchange: 1, flow: "to-client" }), link.trap({ exchange: 2, flow: "to-upstream" })];
  client.socket.write("a");
  await upstream.receive(1);
  for (const trap of traps) trap[method]();
  upstream.socket.write("b");
  await client.receive(1);
  client.socket.write("c");
  expect([await upstream.receive(2), link.faultCount, ...traps.map(({ hit }) => hit.connections)]).toEqual([
    "ac",
    0,
    0,
    0,
  ]);
});
