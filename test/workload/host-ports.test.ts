import { createServer } from "node:net";
import { expect, test } from "vitest";
import { HostPorts } from "../../src/workload/host-ports.ts";
import { serve } from "./rig.ts";

const { signal } = new AbortController();

/** Two stacks that publish one port, which is free, and that answer with their names. */
async function twoStacks() {
  const spare = createServer().listen(0, "127.0.0.1");
  await new Promise((listening) => spare.on("listening", listening));
  const hostPort = spare.address().port;
  spare.close();
  const stack = async (name) => {
    const { port } = await serve((_, response) => response.setHeader("connection", "close").end(name));
    return [{ service: "web", port: 80, hostPort, localPort: port }];
  };
  const ask = async () => (await fetch(`http://127.0.0.1:${hostPort}`)).text();
  return { a: await stack("a"), b: await stack("b"), ask };
}

test("a published port leads to the stack of the command that runs, and is free in between", async () => {
  const { a, b, ask } = await twoStacks();
  const ports = new HostPorts(false);
  const command = async (stack) => {
    using _ = await ports.hold("reset", stack, signal);
    return [await ask(), await ask()];
  };
  expect((await Promise.all([a, b, a, b].map(command))).flat().join("")).toBe("aabbaabb");
  await expect(ask()).rejects.toThrow("fetch failed");
});

test("commands that were seen not to connect run side by side, but not during another stack's turn", async () => {
  const { a, b, ask } = await twoStacks();
  const ports = new HostPorts(false);
  (await ports.hold("sleep", a, signal))[Symbol.dispose]();
  for (const held of [await ports.hold("sleep", a, signal), await ports.hold("sleep", b, signal)])
    held[Symbol.dispose]();

  const dialling = await ports.hold("curl", a, signal);
  const late = ports.hold("sleep", b, signal).then(async (held) => {
    using _ = held;
    return await ask();
  });
  expect(await ask()).toBe("a");
  dialling[Symbol.dispose]();
  expect(await late).toBe("b");
});

test("a port that is taken holds the command back, unless the user allows it", async () => {
  const { port } = await serve((_, response) => response.end("the user's"));
  const stack = [{ service: "web", port: 80, hostPort: port, localPort: 1 }];
  await expect(new HostPorts(false).hold("reset", stack, AbortSignal.timeout(200))).rejects.toThrow(/abort/);
  using _ = await new HostPorts(true).hold("reset", stack, signal);
  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe("the user's");
});
