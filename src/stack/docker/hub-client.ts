import { readFileSync } from "node:fs";
import { type Duplex, Readable } from "node:stream";
import { pack } from "tar-stream";
import { StackError } from "../../core/errors.ts";
import { HOST_GATEWAY, type HubCalls, type HubNetwork, type HubReply, MACHINE_NAME } from "../../core/hub.ts";
import { bundlePath } from "../bundles.ts";
import { type Engine, frames, jsonLines, unlessStatus } from "./engine.ts";

const SCRATCH = "scratch";
const CALL_TIMEOUT_MS = 60_000;
const MOST_ERROR_CHARS = 2000;

export type HubSpec = {
  name: string;
  image: string;
  labels: Record<string, string>;
  networks: HubNetwork[];
  scratchVolume: string;
};

/** Starts a stack's hub and talks to it over its standard input and output, which no service can reach. */
export class HubClient {
  readonly #socket: Duplex;
  readonly #waiting = new Map<number, (reply: HubReply) => void>();
  #lastId = 0;
  #lastWords = "";
  #hasEnded = false;

  private constructor(socket: Duplex) {
    this.#socket = socket;
    const end = (): void => {
      this.#hasEnded = true;
      for (const [id, settle] of this.#waiting) settle({ id, error: `it stopped. ${this.#lastWords}` });
    };
    jsonLines<HubReply>(this.#output(), (reply) => this.#waiting.get(reply.id)?.(reply)).then(end, end);
  }

  /** Returns the container's id. */
  static async create(engine: Engine, { name, image, labels, networks, scratchVolume }: HubSpec): Promise<string> {
    // An engine with no default bridge has no address for the machine, and would not start a container that asks for it.
    const hasBridge = await engine.call<object>("GET", "/networks/bridge").catch(unlessStatus(404));
    const { Id } = await engine.call<{ Id: string }>("POST", "/containers/create", {
      query: { name },
      json: {
        Image: image,
        Entrypoint: ["node", "/hub.mjs"],
        Labels: labels,
        OpenStdin: true,
        StdinOnce: true,
        HostConfig: {
          NetworkMode: networks[0]?.name ?? "none",
          // To read which ports the services listen on.
          PidMode: "host",
          CapDrop: ["ALL"],
          CapAdd: ["NET_ADMIN"],
          ExtraHosts: hasBridge && networks.length > 0 ? [`${MACHINE_NAME}:${HOST_GATEWAY}`] : [],
          Sysctls: {
            // It is the containers' router, and each of its refusals must be sent.
            "net.ipv4.ip_forward": "1",
            "net.ipv4.icmp_ratelimit": "0",
            ...(networks.some(({ hubIpv6Address }) => hubIpv6Address) && {
              "net.ipv6.conf.all.forwarding": "1",
              "net.ipv6.icmp.ratelimit": "0",
            }),
            "net.ipv4.ip_unprivileged_port_start": "0",
            // The hub binds before it dials, so it cannot reuse a port in TIME_WAIT, and would run out at 470 connections a second.
            "net.ipv4.tcp_max_tw_buckets": "2048",
          },
          LogConfig: { Type: "none" },
          Mounts: [{ Type: "volume", Source: scratchVolume, Target: `/${SCRATCH}` }],
        },
        NetworkingConfig: {
          EndpointsConfig: Object.fromEntries(
            networks.map((network) => [
              network.name,
              { IPAMConfig: { IPv4Address: network.hubAddress, IPv6Address: network.hubIpv6Address } },
            ]),
          ),
        },
      },
    });
    const tar = pack();
    tar.entry({ name: "hub.mjs", mode: 0o644 }, readFileSync(bundlePath("hub")));
    tar.finalize();
    await engine.call("PUT", `/containers/${Id}/archive`, { query: { path: "/" }, tar: Readable.from(tar) });
    return Id;
  }

  static async start(engine: Engine, id: string): Promise<HubClient> {
    const hub = new HubClient(await engine.attach(id));
    await engine.call("POST", `/containers/${id}/start`).catch((error: unknown) => {
      hub.close();
      throw error;
    });
    return hub;
  }

  async call<Name extends keyof HubCalls>(
    name: Name,
    ...args: Parameters<HubCalls[Name]>
  ): Promise<ReturnType<HubCalls[Name]>> {
    const id = ++this.#lastId;
    let timer: NodeJS.Timeout | undefined;
    const { value, error } = await new Promise<HubReply>((settle) => {
      if (this.#hasEnded) return settle({ id, error: `it has stopped. ${this.#lastWords}` });
      this.#waiting.set(id, settle);
      // Only the wait for a trap may rightly take long, and lifting the trap ends it.
      if (name !== "sprung") timer = setTimeout(() => this.#giveUp(), CALL_TIMEOUT_MS);
      this.#socket.write(`${JSON.stringify({ id, name, args })}\n`);
    });
    clearTimeout(timer);
    this.#waiting.delete(id);
    if (error !== undefined) throw new StackError(`The hub failed at "${name}": ${error.trim()}`);
    return value as ReturnType<HubCalls[Name]>;
  }

  close(): void {
    this.#socket.destroy();
  }

  /** Or every later call would wait as long again. */
  #giveUp(): void {
    this.#lastWords = `It was silent for ${CALL_TIMEOUT_MS / 1000}s.`;
    this.close();
  }

  async *#output(): AsyncGenerator<Buffer> {
    for await (const { isError, bytes } of frames(this.#socket)) {
      if (isError) this.#lastWords = (this.#lastWords + bytes.toString()).slice(-MOST_ERROR_CHARS);
      else yield bytes;
    }
  }
}
