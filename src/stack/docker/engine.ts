import type { Duplex, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher, Pool } from "undici";
import { formatDuration } from "../../core/duration.ts";
import { messageOf, StackError } from "../../core/errors.ts";
import { askDocker, GET_DOCKER } from "./docker-cli.ts";

/** Engine 26's. Engines up to 29 take it too, and answer as 26 did. */
const API_VERSION = "1.45";
const CALL_TIMEOUT_MS = 120_000;
/** However busy, an engine that is alive answers a ping in this time. */
const MOST_SILENCE_MS = 60_000;
const PINGS_IN_SILENCE = 12;

export type CallOptions = { query?: Record<string, unknown>; json?: unknown; tar?: Readable; signal?: AbortSignal };

type Versions = { Version: string; ApiVersion: string; MinAPIVersion?: string };

export class EngineError extends StackError {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** A client of the Docker Engine API, on the socket that the `docker` command would use. */
export class Engine {
  readonly socketPath: string;
  readonly #pool: Pool;
  /** Empty until a version is agreed. */
  #prefix = "";
  readonly #attached = new Set<Duplex>();
  readonly #lost = new AbortController();

  private constructor(socketPath: string, pool: Pool) {
    this.socketPath = socketPath;
    this.#pool = pool;
  }

  static async connect(env: NodeJS.ProcessEnv, mostSilenceMs: number = MOST_SILENCE_MS): Promise<Engine> {
    const host =
      env.DOCKER_HOST ||
      (await askDocker(["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"], { env })).stdout.trim();
    const [, socketPath] = /^(?:unix|npipe):\/\/(.+)$/.exec(host) ?? [];
    if (!socketPath)
      throw new StackError(
        `Docker is at "${host}", and only an engine on this machine's socket will do. Unset DOCKER_HOST, or choose a local context.`,
      );
    // `validate` and `init` seldom need an engine, and this library is the slowest to load.
    const undici = await import("undici");
    const pool = new undici.Pool("http://docker", {
      socketPath,
      headersTimeout: CALL_TIMEOUT_MS,
      bodyTimeout: 0,
      keepAliveTimeout: 500,
    });
    const engine = new Engine(socketPath, pool);
    void engine.#watch(mostSilenceMs);
    try {
      engine.#prefix = `/v${agreedVersion(await engine.call<Versions>("GET", "/version"))}`;
    } catch (cause) {
      await engine.close();
      throw new StackError(`${messageOf(cause)} Engine 26 or newer must answer at ${host}. ${GET_DOCKER}`, { cause });
    }
    return engine;
  }

  /** Aborts once the engine has hung. Every call then fails at once. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  async call<T = undefined>(method: Dispatcher.HttpMethod, path: string, options: CallOptions = {}): Promise<T> {
    const { headers, body } = await this.open(method, path, options);
    const text = await body.text().catch(this.#unanswered(options.signal));
    return (text && String(headers["content-type"]).includes("json") ? JSON.parse(text) : undefined) as T;
  }

  /** For answers that stream. */
  async open(
    method: Dispatcher.HttpMethod,
    path: string,
    { query, json, tar, signal }: CallOptions = {},
  ): Promise<Dispatcher.ResponseData> {
    const headers = { "content-type": tar ? "application/x-tar" : "application/json" };
    const body = tar ?? (json === undefined ? undefined : JSON.stringify(json));
    const response = await this.#pool
      .request({ method, path: this.#prefix + path, query, headers, body, signal })
      .catch(this.#unanswered(signal));
    if (response.statusCode < 400) return response;
    const text = await response.body.text().catch(this.#unanswered(signal));
    const message = text.startsWith("{") ? (JSON.parse(text) as { message: string }).message : text;
    throw new EngineError(`Docker refused ${method} ${path}: ${message.trim()}.`, response.statusCode);
  }

  async attach(container: string): Promise<Duplex> {
    const path = `${this.#prefix}/containers/${container}/attach?stream=1&stdin=1&stdout=1&stderr=1`;
    const { socket } = await this.#pool.upgrade({ method: "POST", path, protocol: "tcp" }).catch(this.#unanswered());
    this.#attached.add(socket);
    return socket.on("close", () => this.#attached.delete(socket));
  }

  close(): Promise<void> {
    for (const socket of this.#attached) socket.destroy();
    return this.#pool.destroy();
  }

  #unanswered(signal?: AbortSignal): (cause: unknown) => never {
    return (cause) => {
      signal?.throwIfAborted();
      this.lost.throwIfAborted();
      throw new StackError(`Docker did not answer (${messageOf(cause)}).`, { cause });
    };
  }

  /** An engine that has died refuses at once. One that hangs would hold each stream for ever, and each call for minutes. */
  async #watch(mostSilenceMs: number): Promise<void> {
    while (!this.#pool.destroyed) {
      await sleep(mostSilenceMs / PINGS_IN_SILENCE, undefined, { ref: false });
      const signal = AbortSignal.timeout(mostSilenceMs);
      const isSilent = await this.call("GET", "/_ping", { signal }).then(
        () => false,
        () => signal.aborted,
      );
      if (!isSilent) continue;
      this.#lost.abort(new StackError(`Docker has not answered for ${formatDuration(mostSilenceMs / 1000)}.`));
      await this.close();
    }
  }
}

/** Ours, unless the engine has dropped it: then the oldest that it still takes. */
export function agreedVersion({ Version, ApiVersion, MinAPIVersion = API_VERSION }: Versions): string {
  const isOlder = (a: string, b: string): boolean => a.localeCompare(b, "en", { numeric: true }) < 0;
  if (isOlder(ApiVersion, API_VERSION)) throw new StackError(`This engine is version ${Version}.`);
  return isOlder(API_VERSION, MinAPIVersion) ? MinAPIVersion : API_VERSION;
}

/** For `.catch`: these statuses mean that there was nothing to do. */
export function unlessStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof EngineError && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

export function labelled(...labels: string[]): string {
  return JSON.stringify({ label: labels });
}

/** Hands on each whole line, parsed, until the stream ends. A last line that was cut off is dropped. */
// oxlint-disable-next-line no-unnecessary-type-parameters
export async function jsonLines<T>(stream: AsyncIterable<Buffer>, handle: (message: T) => void): Promise<void> {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of stream) {
    const lines = (pending + decoder.decode(chunk, { stream: true })).split("\n");
    pending = lines.pop()!;
    for (const line of lines) handle(JSON.parse(line) as T);
  }
}

/** Splits the stream of a container with no terminal into its standard output and error. */
export async function* frames(stream: AsyncIterable<Buffer>): AsyncGenerator<{ isError: boolean; bytes: Buffer }> {
  const HEADER = 8;
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of stream) {
    pending = pending.length === 0 ? chunk : Buffer.concat([pending, chunk]);
    while (pending.length >= HEADER && pending.length >= HEADER + pending.readUInt32BE(4)) {
      const end = HEADER + pending.readUInt32BE(4);
      yield { isError: pending[0] === 2, bytes: pending.subarray(HEADER, end) };
      pending = pending.subarray(end);
    }
  }
}
