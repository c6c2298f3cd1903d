import { getSystemErrorMap } from "node:util";
import { z } from "zod";
import { messageOf } from "../../core/errors.ts";
import { formatHostPort } from "../../core/proxy-address.ts";
import type { FaultHit } from "../../core/proxy-output.ts";
import { PortProxy, resolveListen } from "../../relay/port-proxy.ts";
import { ApiError } from "./api-error.ts";
import { fields, parseBody } from "./body.ts";
import { type Toxic, Toxics } from "./toxics.ts";

export interface ProxyView {
  name: string;
  listen: string;
  upstream: string;
  enabled: boolean;
  toxics: Toxic[];
}

const proxySchema = fields({ name: z.string(), listen: z.string(), upstream: z.string(), enabled: z.boolean() });
type Wanted = Omit<ProxyView, "toxics">;

interface Member {
  proxy: PortProxy;
  toxics: Toxics;
}

/** The proxies that were made through the API. */
export class Collection {
  readonly #members = new Map<string, Member>();
  readonly #seed: number;
  readonly #onCreated: (proxy: PortProxy) => void;

  constructor(seed: number, onCreated: (proxy: PortProxy) => void) {
    this.#seed = seed;
    this.#onCreated = onCreated;
  }

  get hits(): FaultHit[] {
    return [...this.#members.values()].flatMap(({ toxics }) => toxics.hits);
  }

  list(): Record<string, ProxyView> {
    return Object.fromEntries([...this.#members.keys()].toSorted().map((name) => [name, this.get(name)]));
  }

  get(name: string): ProxyView {
    const { proxy, toxics } = this.#find(name);
    return { name, listen: proxy.listen, upstream: proxy.upstream, enabled: proxy.isOpen, toxics: toxics.list() };
  }

  toxicsOf(name: string): Toxics {
    return this.#find(name).toxics;
  }

  async create(body: unknown): Promise<ProxyView> {
    const wanted = complete(parseBody(proxySchema, body));
    if (this.#members.has(wanted.name)) throw new ApiError(409, "proxy already exists");
    return this.#put(wanted);
  }

  /** Yields each proxy once it is in place, so that a failure can still report those before it. */
  async *populate(body: unknown): AsyncGenerator<ProxyView> {
    const all = parseBody(z.array(proxySchema), body ?? []).map((given, index) =>
      complete(given, ` at proxy ${index + 1}`),
    );
    for (const wanted of all) {
      const existing = this.#members.get(wanted.name)?.proxy;
      if (existing && !(await differs(existing, wanted))) {
        yield this.get(wanted.name);
      } else {
        existing?.destroy();
        yield await this.#put(wanted);
      }
    }
  }

  async update(name: string, body: () => unknown): Promise<ProxyView> {
    const { proxy } = this.#find(name);
    const { listen = proxy.listen, upstream = proxy.upstream, enabled = proxy.isOpen } = parseBody(proxySchema, body());
    if (await differs(proxy, { listen, upstream })) {
      proxy.destroy();
      proxy.listen = listen;
      proxy.upstream = upstream;
    }
    if (enabled) await open(proxy);
    else proxy.destroy();
    return this.get(name);
  }

  remove(name: string): void {
    this.#find(name).proxy.destroy();
    this.#members.delete(name);
  }

  async reset(): Promise<void> {
    for (const { proxy, toxics } of this.#members.values()) {
      await open(proxy);
      toxics.clear();
    }
  }

  destroy(): void {
    for (const name of this.#members.keys()) this.remove(name);
  }

  async #put(wanted: Wanted): Promise<ProxyView> {
    const proxy = new PortProxy({ ...wanted, protocol: "tcp" }, this.#seed);
    this.#onCreated(proxy);
    if (wanted.enabled) await open(proxy);
    this.#members.set(wanted.name, { proxy, toxics: new Toxics(proxy.link) });
    return this.get(wanted.name);
  }

  #find(name: string): Member {
    const member = this.#members.get(name);
    if (!member) throw new ApiError(404, "proxy not found");
    return member;
  }
}

function complete({ name, upstream, listen = "", enabled = true }: Partial<Wanted>, where = ""): Wanted {
  if (!name) throw new ApiError(400, `missing required field: name${where}`);
  if (!upstream) throw new ApiError(400, `missing required field: upstream${where}`);
  return { name, upstream, listen, enabled };
}

async function differs(proxy: PortProxy, { listen, upstream }: Pick<Wanted, "listen" | "upstream">): Promise<boolean> {
  const { host, port } = await resolveListen(listen);
  const spellings = host === "" || host === "0.0.0.0" ? [host, "::"] : [host];
  return (
    upstream !== proxy.upstream ||
    !spellings.some((spelling) => formatHostPort({ host: spelling, port }) === proxy.listen)
  );
}

async function open(proxy: PortProxy): Promise<void> {
  await proxy.open().catch((error: NodeJS.ErrnoException) => {
    const reason = error.syscall === "listen" ? getSystemErrorMap().get(error.errno ?? 0)?.[1] : undefined;
    throw new ApiError(500, reason ? `listen tcp ${proxy.listen}: bind: ${reason}` : `listen tcp: ${messageOf(error)}`);
  });
}
