import dnsPacket, { type Answer, type Packet, type Question } from "dns-packet";
import { allowsHost } from "../model/hosts.js";
import type { Refusal } from "../model/hub.js";
import { type Caller, type Directory, type Place, shadowOf } from "./directory.js";
import { askUpstream, type Protocol } from "./dns-server.js";
import type { Shadows } from "./shadows.js";

const DOCKER_RESOLVER = "127.0.0.11";
/** Docker's own, so that an app caches our answers as long as it would cache those. */
const TTL_SECONDS = 600;
const [NO_ERROR, SERVER_FAILURE, NO_SUCH_NAME] = [0, 2, 3];
const CALLER_WAIT_MS = 3000;
const FIRST_START_WAIT_MS = 1500;
const MOST_NAMES_KEPT = 1000;

/** Answers the stack's own names from the directory, and outside names only while they are allowed. */
export class Resolver {
  readonly #directory: Directory;
  readonly #shadows: Pick<Shadows, "freshen">;
  readonly #neededToBoot = new Set<string>();
  readonly #refusals = new Map<string, Refusal>();
  /** Undefined until the stack is ready. */
  #allowedHosts: string[] | undefined;

  constructor(directory: Directory, shadows: Pick<Shadows, "freshen">) {
    this.#directory = directory;
    this.#shadows = shadows;
  }

  seal(allowedHosts: string[]): void {
    this.#allowedHosts = allowedHosts;
  }

  takeRefusals(): Refusal[] {
    const refusals = [...this.#refusals.values()];
    this.#refusals.clear();
    return refusals;
  }

  async answer(bytes: Buffer, from: string, protocol: Protocol): Promise<Buffer | undefined> {
    try {
      return await this.#answer(bytes, dnsPacket.decode(bytes), this.#directory.caller(from), protocol);
    } catch {
      // What is not a DNS query gets no answer.
      return undefined;
    }
  }

  async #answer(bytes: Buffer, query: Packet, caller: Caller, protocol: Protocol): Promise<Buffer | undefined> {
    const [question] = query.questions ?? [];
    if (!question || query.type !== "query") return undefined;
    const name = question.name.toLowerCase();

    const owner = name.endsWith(".in-addr.arpa")
      ? this.#directory.at(name.split(".").slice(0, 4).toReversed().join("."))
      : undefined;
    if (owner)
      return reply(query, NO_ERROR, [
        { type: "PTR", name: question.name, ttl: TTL_SECONDS, data: owner.endpoint.names[0]! },
      ]);

    const places = this.#directory.find(caller, name);
    if (places) return this.#answerInside(query, question, caller, places);

    if (caller.networks.every(({ internal }) => internal)) return reply(query, SERVER_FAILURE);
    const service = caller.peer?.service ?? "";
    const key = `${service} ${name}`;
    if (this.#allowedHosts && !allowsHost(this.#allowedHosts, name)) {
      const isHost = !name.endsWith(".arpa") && this.#refusals.size < MOST_NAMES_KEPT;
      if (isHost) this.#refusals.set(key, { service, name, neededToBoot: this.#neededToBoot.has(key) });
      return reply(query, NO_SUCH_NAME);
    }
    const answer = await askUpstream(bytes, caller.peer?.resolvers[0] ?? DOCKER_RESOLVER, protocol);
    const resolved = answer !== undefined && answer.readUInt16BE(6) > 0;
    if (resolved && !this.#allowedHosts && this.#neededToBoot.size < MOST_NAMES_KEPT) this.#neededToBoot.add(key);
    return answer ?? reply(query, SERVER_FAILURE);
  }

  async #answerInside(query: Packet, question: Question, caller: Caller, places: Place[]): Promise<Buffer> {
    // News of starts comes in order, so once we know that the caller runs, we know of all that started before it.
    await this.#directory.until(() => caller.peer?.pid !== null, CALLER_WAIT_MS);
    await this.#directory.until(() => places.every(({ peer }) => peer.hasStarted), FIRST_START_WAIT_MS);
    const running = places.filter(({ peer }) => peer.pid !== null);
    if (running.length === 0) return reply(query, NO_SUCH_NAME);
    // An IPv6 answer would lead past the shadow.
    if (question.type !== "A") return reply(query, NO_ERROR);
    await Promise.all(running.map(({ peer }) => this.#shadows.freshen(peer)));
    // A service may bind to what its own name resolves to.
    const addresses = running.map((place) => (place.peer === caller.peer ? place.endpoint.address : shadowOf(place)));
    const first = (query.id ?? 0) % addresses.length;
    const rotated = [...addresses.slice(first), ...addresses.slice(0, first)];
    return reply(
      query,
      NO_ERROR,
      rotated.map((data) => ({ type: "A", name: question.name, ttl: TTL_SECONDS, data })),
    );
  }
}

function reply({ id, flags = 0, questions }: Packet, code: number, answers: Answer[] = []): Buffer {
  const echoed = flags & dnsPacket.RECURSION_DESIRED;
  return dnsPacket.encode({
    type: "response",
    id,
    flags: echoed | dnsPacket.RECURSION_AVAILABLE | code,
    questions,
    answers,
  });
}
