import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { StackError } from "../core/errors.ts";
import type { PortMap } from "./http.ts";

const LOOPBACKS = ["127.0.0.1", "::1"];
/** Another run on this machine holds a port only while one of its commands runs. */
const TAKEN_WAIT_MS = 20_000;
const RETRY_MS = 50;

/** A command that is running. Its `ports` stand for its stack. */
type Running = { name: string; ports: PortMap; hasTurn: boolean };

/**
 * Holds the project's published ports while commands run on the host, so that a hard-coded `localhost:8080` leads to the
 * command's own stack. A connection does not say whose it is, so stacks take turns with the commands that may make one.
 */
export class HostPorts {
  readonly #mayBeTaken: boolean;
  readonly #running = new Set<Running>();
  /** Whether each command that has run has ever connected. */
  readonly #dials = new Map<string, boolean>();
  #changed = Promise.withResolvers<void>();
  #servers: Promise<Server[]> | undefined;

  /** With `mayBeTaken`, a port that something else listens on is left to it. */
  constructor(mayBeTaken: boolean) {
    this.#mayBeTaken = mayBeTaken;
  }

  /** Resolves when the command may start. Dispose of the result once it has ended. */
  async hold(name: string, ports: PortMap, signal: AbortSignal): Promise<Disposable> {
    const hasTurn = ports.some(({ hostPort }) => hostPort) && this.#dials.get(name) !== false;
    // One that has never connected may yet, and must not then be led to the stack whose turn it is.
    const isInTheWay = (other: Running): boolean => (hasTurn || other.hasTurn) && other.ports !== ports;
    while (this.#running.values().some(isInTheWay)) await this.#changed.promise;
    signal.throwIfAborted();
    const running: Running = { name, ports, hasTurn };
    this.#running.add(running);
    try {
      await (this.#servers ??= this.#listen(ports, signal));
    } catch (error) {
      this.#release(running);
      throw error;
    }
    return {
      [Symbol.dispose]: () => {
        if (!this.#dials.has(name)) this.#dials.set(name, false);
        this.#release(running);
      },
    };
  }

  #release(running: Running): void {
    this.#running.delete(running);
    if (this.#running.size === 0) {
      this.#servers?.then(closeAll, () => undefined);
      this.#servers = undefined;
    }
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }

  async #listen(ports: PortMap, signal: AbortSignal): Promise<Server[]> {
    const servers: Server[] = [];
    try {
      for (const port of new Set(ports.flatMap(({ hostPort }) => hostPort ?? [])))
        for (const host of LOOPBACKS) servers.push(...(await this.#listenOn(host, port, signal)));
      return servers;
    } catch (error) {
      closeAll(servers);
      throw error;
    }
  }

  async #listenOn(host: string, port: number, signal: AbortSignal): Promise<Server[]> {
    for (const deadlineMs = performance.now() + TAKEN_WAIT_MS; performance.now() < deadlineMs;) {
      const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.#lead(socket, port));
      try {
        await once(server.listen({ host, port }), "listening");
        return [server];
      } catch (error) {
        // With no IPv6, or on a port that only root may take, a command is refused as it would be without us.
        if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || this.#mayBeTaken) return [];
      }
      await sleep(RETRY_MS, undefined, { signal });
    }
    throw new StackError(
      `Something has begun to listen on port ${port}, where a command on the host could reach it. Stop that, and run again.`,
    );
  }

  #lead(socket: Socket, hostPort: number): void {
    const all = [...this.#running];
    const withTurn = all.filter(({ hasTurn }) => hasTurn);
    const callers = withTurn.length > 0 ? withTurn : all;
    for (const { name } of callers) this.#dials.set(name, true);
    const [ports, ...others] = new Set(callers.map((caller) => caller.ports));
    const target = others.length === 0 ? ports?.find((candidate) => candidate.hostPort === hostPort) : undefined;
    if (!target) return void socket.resetAndDestroy();
    const upstream = connect({ host: LOOPBACKS[0], port: target.localPort, allowHalfOpen: true, noDelay: true });
    pipeline(socket, upstream, socket, () => undefined);
  }
}

function closeAll(servers: Server[]): void {
  for (const server of servers) server.close();
}
