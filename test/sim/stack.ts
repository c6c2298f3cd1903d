import type { Clock } from "../../src/core/clock.ts";
import type { LinkFault } from "../../src/core/link-fault.ts";
import { linkEnds } from "../../src/core/target.ts";
import type { Crash } from "../../src/core/trace.ts";
import type { Capability, Replica, Stack } from "../../src/stack/stack.ts";
import { Collector } from "../../src/workload/output.ts";
import { SimulatedLink } from "./link.ts";
import { NEVER, Process, type Program, type System } from "./process.ts";

type Service = {
  program: Program;
  disk: object;
  address: number;
  exitCode: number;
  process?: Process;
  system?: System;
};

/** A stack in memory, whose services are functions. */
export class SimulatedStack implements Stack {
  readonly capabilities = new Set<Capability>(["links", "fresh"]);
  readonly jobs = new Set<string>();
  readonly variables = {};
  readonly crashes: Crash[] = [];
  readonly ports;
  isRemoved = false;
  readonly #clock: Clock;
  readonly #services: Map<string, Service>;
  readonly #links = new Map<string, SimulatedLink>();
  readonly #calls = new Map<string, number>();

  constructor(programs: Record<string, Program>, clock: Clock) {
    const all = Object.entries(programs);
    this.#clock = clock;
    this.#services = new Map(all.map(([name, program]) => [name, { program, disk: {}, address: 1, exitCode: 0 }]));
    this.ports = all.flatMap(([service, { port, published }]) =>
      published ? { service, port: port!, hostPort: published, localPort: published } : [],
    );
  }

  get services() {
    return [...this.#services.keys()].filter((name) => !this.jobs.has(name)).toSorted();
  }

  /** The part of undici's client that ours uses. */
  readonly connect: any = ({ service, port }) => ({
    destroy() {},
    request: ({ method, path, headers, body, signal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        this.#calls.set(service, (this.#calls.get(service) ?? 0) + 1);
        const message = { method, path, headers, body: body && JSON.parse(body) };
        this.#send(`edge -> ${service}:${port}`, service, message).then(([statusCode, json = {}, more = {}]) => {
          const chunks = Object.assign([Buffer.from(JSON.stringify(json))], { on: () => ({ destroy() {} }) });
          resolve({ statusCode, headers: { "content-type": "application/json", ...more }, body: chunks });
        }, reject);
      }),
  });

  async up() {
    for (const name of this.#services.keys()) await this.start(name);
  }

  async replicas(): Promise<Replica[]> {
    return [...this.#services].map(([service, { process, exitCode }]) => ({
      service,
      state: !process ? "created" : process.isDead ? "exited" : "up",
      exitCode,
    }));
  }

  async notListening() {
    const called = Object.keys(await this.traffic()).map((link) => linkEnds(link)!.to);
    return [...new Set(called)].filter((name) => !this.#running(name)?.handler);
  }

  async isYetToListen(name: string) {
    const process = this.#running(name);
    return process !== undefined && !process.handler && this.#services.get(name)!.program.port !== undefined;
  }

  async kill(name: string) {
    await this.#clock.sleep(20);
    return this.#end(name, 137);
  }

  async stop(name: string) {
    await this.#clock.sleep(100);
    return this.#end(name, 0);
  }

  async start(name: string) {
    await this.#clock.sleep(50);
    if (this.#running(name)) return false;
    this.#boot(name);
    return true;
  }

  async pause(name: string) {
    const process = this.#running(name);
    if (!process || process.isPaused) return false;
    process.pause();
    return true;
  }

  async unpause(name: string) {
    const process = this.#running(name);
    if (!process?.isPaused) return false;
    process.unpause();
    return true;
  }

  async move(name: string) {
    this.#services.get(name)!.address += 1;
  }

  async inject(link: string, fault: LinkFault) {
    return this.#link(link).inject(fault);
  }

  async trap(link: string, exchange: number, flow: string) {
    return this.#link(link).trap(exchange, flow);
  }

  async finishHealing() {
    if (this.#links.values().some(({ faultCount }) => faultCount > 0)) throw new Error("A fault is still in place.");
  }

  async exec(name: string, command: string[]) {
    const { program, system } = this.#services.get(name)!;
    if (this.#running(name)?.isPaused !== false) return undefined;
    const [exitCode, text] = await program.command!(system!, command);
    return { exitCode, stdout: new Collector().add(Buffer.from(text)), stderr: new Collector() };
  }

  async traffic() {
    const inner = [...this.#links].filter(
      ([name, { traffic }]) => !name.startsWith("edge ") && traffic.connections > 0,
    );
    return Object.fromEntries(inner.map(([name, { traffic }]) => [name, { ...traffic }]));
  }

  calls() {
    return new Map(this.#calls);
  }

  seal = async () => undefined;
  unavailableFaults = async () => [];
  bypasses = async () => [];
  outsideCalls = async () => [];
  hints = async () => [];
  usage = async () => ({ bytes: 2 ** 20, cpuS: 0 });
  log = async (service: string) => ({ service, lines: [] });
  leaveRunning = async () => "It is left running.";

  async [Symbol.asyncDispose]() {
    this.isRemoved = true;
    for (const name of this.#services.keys()) this.#end(name, 0);
  }

  #running(name: string) {
    const { process } = this.#services.get(name)!;
    return process?.isDead ? undefined : process;
  }

  #end(name: string, exitCode: number) {
    const process = this.#running(name);
    if (!process) return false;
    process.die();
    this.#services.get(name)!.exitCode = exitCode;
    return true;
  }

  #boot(name: string) {
    const service = this.#services.get(name)!;
    const process = (service.process = new Process(this.#clock));
    service.system = {
      disk: service.disk,
      nowMs: () => this.#clock.nowMs(),
      sleep: (ms) => process.sleep(ms),
      addressOf: (other) => this.#services.get(other)!.address,
      call: (to, message, { timeoutMs, address } = {}) =>
        process.hear(
          new Promise((resolve, reject) => {
            const cancel = timeoutMs ? this.#clock.after(timeoutMs, () => reject(new Error("timed out"))) : undefined;
            const link = `${name} -> ${to}:${this.#services.get(to)!.program.port}`;
            void this.#send(link, to, message, address).then(resolve, reject).finally(cancel);
          }),
        ),
      exit: (code) => {
        if (!process.isDead) this.crashes.push({ service: name, exit_code: code });
        if (this.#end(name, code) && service.program.restarts) this.#boot(name);
        return NEVER;
      },
    };
    void process
      .sleep(service.program.bootMs ?? 100)
      .then(() => (process.handler = service.program.start(service.system!) ?? undefined));
  }

  #link(name: string) {
    return this.#links.get(name) ?? this.#links.set(name, new SimulatedLink(this.#clock)).get(name)!;
  }

  async #send(link: string, to: string, message: unknown, address?: number) {
    await this.#clock.sleep(1);
    const process = this.#running(to);
    if (!process?.handler || (address && address !== this.#services.get(to)!.address))
      throw new Error("connection refused");
    return this.#link(link).carry(message, (sent) => process.serve(sent));
  }
}
