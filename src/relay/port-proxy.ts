import { lookup } from "node:dns/promises";
import { formatHostPort, type HostPort, parseHostPort } from "../core/proxy-address.ts";
import type { Protocol } from "../core/proxy-run.ts";
import { Link } from "./link.ts";
import type { Listener } from "./listener.ts";
import { listenTcp } from "./tcp.ts";
import { listenUdp } from "./udp.ts";

export interface PortProxySpec {
  name: string;
  protocol: Protocol;
  listen: string;
  upstream: string;
}

/** One port, one upstream and one link between them: a proxy as run files and Toxiproxy's API know it. */
export class PortProxy {
  readonly name: string;
  readonly protocol: Protocol;
  readonly link: Link;
  /** After `open`, the address that was bound. */
  listen: string;
  upstream: string;
  #accepting: Listener | undefined;
  /** Earlier listeners too, since their connections may still be open. */
  #listeners: Listener[] = [];

  constructor({ name, protocol, listen, upstream }: PortProxySpec, seed: number) {
    this.name = name;
    this.protocol = protocol;
    this.listen = listen;
    this.upstream = upstream;
    this.link = new Link(name, seed);
  }

  get isOpen(): boolean {
    return this.#accepting !== undefined;
  }

  async open(): Promise<void> {
    if (this.#accepting) return;
    const { host, port } = await resolveListen(this.listen);
    const upstream = parseHostPort(this.upstream);
    const route = upstream && { link: this.link, host: upstream.host || "localhost", port: upstream.port };
    this.#accepting = await (this.protocol === "tcp" ? listenTcp : listenUdp)({ host, port, route: () => route });
    this.#listeners.push(this.#accepting);
    this.listen = formatHostPort({ host: host || "::", port: this.#accepting.port });
  }

  /** Closes the port, so that the kernel refuses new callers. Open connections go on. */
  close(): void {
    this.#accepting?.close();
    this.#accepting = undefined;
  }

  destroy(): void {
    this.close();
    for (const listener of this.#listeners.splice(0)) listener.destroy();
  }
}

/** An empty host stands for every address, and an empty text for any port as well. */
export async function resolveListen(listen: string): Promise<HostPort> {
  const address = parseHostPort(listen || ":0");
  if (!address)
    throw new Error(`address ${listen}: ${listen.includes(":") ? "invalid host or port" : "missing port in address"}`);
  if (address.host === "") return address;
  const found = await lookup(address.host, { all: true });
  return { ...address, host: (found.find(({ family }) => family === 4) ?? found[0])?.address ?? address.host };
}
