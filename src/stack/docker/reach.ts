import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { StackError } from "../../core/errors.ts";
import type { Inspected } from "./containers.ts";
import { LOOPBACK } from "./edge.ts";
import { EngineError, frames, unlessStatus } from "./engine.ts";
import { type EngineSide, freshName } from "./engine-side.ts";

const PORT = "8000/tcp";
/** An engine in a virtual machine forwards a port a moment after it has published it. */
const MOST_WAIT_MS = 4000;
const GAP_MS = 100;
const INTERFACES = "/proc/net/dev";
const SAY_NAME = `
net.createServer((socket) => socket.on("error", () => {}).end(process.argv[1])).listen(8000, () => console.log("up"));
setTimeout(process.exit, 60_000);`;

/** Throws if no port that the engine publishes can be reached from this process. `network` is one that the run has made. */
export async function checkReach(side: EngineSide, network: string | undefined): Promise<void> {
  if (network && (await hasBridgeOf(side, network))) return;
  // An engine that will not run the test, for want of a default network, tells us nothing.
  const isReached = await reachesPort(side).catch((error: unknown) =>
    error instanceof EngineError ? true : Promise.reject(error as Error),
  );
  if (!isReached)
    throw new StackError(
      `The ports that Docker publishes on ${LOOPBACK} cannot be reached from here, as happens in a container that has only the engine's socket. Run on the engine's machine (in a workflow, take \`container:\` off the job), or give this container the engine's network (\`--network host\`).`,
    );
}

/** If so we are on the engine's own network, which is the usual case and needs no container to tell. */
async function hasBridgeOf({ engine }: EngineSide, network: string): Promise<boolean> {
  const { Id } = await engine.call<{ Id: string }>("GET", `/networks/${network}`);
  return existsSync(INTERFACES) && readFileSync(INTERFACES, "latin1").includes(`br-${Id.slice(0, 12)}:`);
}

async function reachesPort(side: EngineSide): Promise<boolean> {
  const { engine, image, labels, signal } = side;
  const name = freshName(side, "port");
  await engine.call("POST", "/containers/create", {
    query: { name },
    json: {
      Image: await image,
      Entrypoint: ["node", "--eval", SAY_NAME, name],
      Labels: labels,
      ExposedPorts: { [PORT]: {} },
      HostConfig: { CapDrop: ["ALL"], LogConfig: { Type: "none" }, PortBindings: { [PORT]: [{ HostIp: LOOPBACK }] } },
    },
  });
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() =>
    engine.call("DELETE", `/containers/${name}`, { query: { force: true } }).catch(unlessStatus(404, 409)),
  );
  const output = cleanUp.adopt(await engine.attach(name), (socket) => void socket.destroy());
  await engine.call("POST", `/containers/${name}/start`);
  await frames(output).next();
  const { NetworkSettings } = await engine.call<Inspected>("GET", `/containers/${name}/json`);
  const port = Number(NetworkSettings.Ports?.[PORT]?.[0]?.HostPort);
  if (!port) return true;
  for (const timeout = AbortSignal.timeout(MOST_WAIT_MS); !timeout.aborted; await sleep(GAP_MS)) {
    signal?.throwIfAborted();
    if ((await text(connect({ host: LOOPBACK, port, signal: timeout })).catch(() => "")) === name) return true;
  }
  return false;
}
