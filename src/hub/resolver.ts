import dnsPacket, { type Answer, type Packet, type Question, type StringAnswer } from "dns-packet";
import { addressNumber, addressText, isIpv6, isLoopback } from "../core/subnet.ts";
import { areNeighbours, type Caller, type Directory, type PeerPlace, shadowOf } from "./directory.ts";
import { askUpstream, type Transport } from "./dns-server.ts";
import type { Outside } from "./outside.ts";
import type { Shadows } from "./shadows.ts";

const DOCKER_RESOLVER = "127.0.0.11";
/** Docker's own, so that an app caches our answers as long as it would cache those. */
const TTL_SECONDS = 600;
const [NO_ERROR, SERVER_FAILURE, NO_SUCH_NAME, REFUSED] = [0, 2, 3, 5];
const CALLER_WAIT_MS = 3000;
const FIRST_START_WAIT_MS = 1500;

type Asking = {
  bytes: Buffer;
  query: Packet;
  question: Question;
  name: string;
  caller: Caller;
  protocol: Transport;
};

/** Answers the stack's own names from the directory, and outside names only while they are allowed. */
export class Resolver {
  readonly #directory: Directory;
  readonly #shadows: Pick<Shadows, "freshen">;
  readonly #outside: Outside;

  constructor(directory: Directory, shadows: Pick<Shadows, "freshen">, outside: Outside) {
    this.#directory = directory;
    this.#shadows = shadows;
    this.#outside = outside;
  }

  async answer(bytes: Buffer, from: string, protocol: Transport): Promise<Buffer | undefined> {
    try {
      const query = dnsPacket.decode(bytes);
      const [question] = query.questions ?? [];
      if (!question || query.type !== "query") return undefined;
      const caller = this.#directory.caller(from);
      return await this.#answer({ bytes, query, question, name: question.name.toLowerCase(), caller, protocol });
    } catch {
      // What is not a DNS query gets no answer.
      return undefined;
    }
  }

  async #answer(asking: Asking): Promise<Buffer> {
    const { query, question, name, caller } = asking;
    const owner = this.#directory.at(reversedAddress(name));
    if (owner)
      return reply(query, NO_ERROR, [
        { type: "PTR", name: question.name, ttl: TTL_SECONDS, data: owner.endpoint.names[0]! },
      ]);

    // News of starts comes in order, so once we know that the caller runs, we know of all that started before it.
    await this.#directory.until(() => caller.peer?.pid !== null, CALLER_WAIT_MS);
    const { hosts = {}, resolvers = [] } = caller.peer ?? {};
    if (Object.hasOwn(hosts, name)) return this.#answerExtraHost(asking, hosts[name]!);
    const places = this.#directory.find(caller, name);
    if (places) return this.#answerInside(asking, places);

    // A DNS server of the stack's own may have more names for its services, so only its answer tells what is outside.
    if (!resolvers.some((server) => this.#directory.at(server))) {
      if (caller.networks.every(({ internal }) => internal)) return reply(query, SERVER_FAILURE);
      if (!this.#outside.border.allows(caller.peer, name)) return this.#refuse(asking);
    }
    for (const server of resolvers.length > 0 ? resolvers : [DOCKER_RESOLVER]) {
      const answer = await this.#ask(asking, server);
      if (answer && ![SERVER_FAILURE, REFUSED].includes(answer.readUInt8(3) & 15)) return this.#vet(asking, answer);
    }
    return reply(query, SERVER_FAILURE);
  }

  async #answerExtraHost(asking: Asking, addresses: string[]): Promise<Buffer> {
    const { query, question, name, caller } = asking;
    const { border, machine } = this.#outside;
    const isMachine = this.#directory.networks.some(({ hubAddress }) => addresses.includes(hubAddress));
    // The hub plays the machine, except while the machine itself is open.
    const given = isMachine && border.allows(caller.peer, name) ? machine : addresses;
    return this.#vet(asking, reply(query, NO_ERROR, records(question, given)));
  }

  async #answerInside({ query, question, caller }: Asking, places: PeerPlace[]): Promise<Buffer> {
    await this.#directory.until(() => places.every(({ peer }) => peer.hasStarted), FIRST_START_WAIT_MS);
    const running = places.filter(({ peer }) => peer.pid !== null);
    if (running.length === 0) return reply(query, NO_SUCH_NAME);
    const answers = records(question, await Promise.all(running.map((place) => this.#addressFor(caller, place))));
    const first = (query.id ?? 0) % answers.length;
    return reply(query, NO_ERROR, [...answers.slice(first), ...answers.slice(0, first)]);
  }

  /** A server inside the stack is asked as the caller would ask any service: from one shadow to the other, over a link. */
  async #ask({ bytes, caller: { peer }, protocol }: Asking, server: string): Promise<Buffer | undefined> {
    const place = this.#directory.at(server);
    if (!place) return askUpstream(bytes, server, protocol);
    const endpoint = peer?.endpoints.find((own) => areNeighbours(own, place.endpoint));
    if (!peer || !endpoint || place.peer.pid === null) return undefined;
    await this.#shadows.freshen(place.peer);
    return askUpstream(bytes, shadowOf(place), protocol, shadowOf({ peer, endpoint }));
  }

  /** For an answer that is not from the directory: containers in it become their shadows, and the outside must be allowed. */
  async #vet(asking: Asking, bytes: Buffer): Promise<Buffer> {
    const { name, caller } = asking;
    const packet = dnsPacket.decode(bytes);
    const { answers = [], additionals = [] } = packet;
    const given = [...answers, ...additionals].filter(
      (record): record is StringAnswer => record.type === "A" || record.type === "AAAA",
    );
    // The library spells some IPv6 addresses in a way of its own.
    for (const record of given) record.data = addressText(addressNumber(record.data));
    const outside = given
      .map(({ data }) => data)
      .filter((address) => !this.#directory.holds(address) && !isLoopback(address));
    const { border, calls } = this.#outside;
    if (!border.allows(caller.peer, name) && !outside.every((address) => border.allowsAddress(address)))
      return this.#refuse(asking);
    if (caller.peer && given.length > 0)
      calls.noteAnswer(
        caller.peer,
        name,
        given.map(({ data }) => data),
      );
    if (caller.peer && border.allows(caller.peer, name)) calls.noteOpenLookUp(caller.peer, name);
    if (outside.length > 0) await border.learn(caller.peer, name, outside);
    const inside = given.filter(({ data }) => this.#directory.at(data));
    for (const record of inside) record.data = await this.#addressFor(caller, this.#directory.at(record.data)!);
    return inside.length > 0 ? dnsPacket.encode(packet) : bytes;
  }

  #refuse({ query, question, name, caller }: Asking): Buffer {
    this.#outside.calls.noteRefusal(caller.peer, name, question.type);
    return reply(query, NO_SUCH_NAME);
  }

  async #addressFor(caller: Caller, place: PeerPlace): Promise<string> {
    await this.#shadows.freshen(place.peer);
    // A service may bind to what its own name resolves to.
    return place.peer === caller.peer ? place.endpoint.address : shadowOf(place);
  }
}

/** The address that a reverse look-up asks about, or "". */
function reversedAddress(name: string): string {
  const digits = name.split(".").slice(0, -2).toReversed();
  if (name.endsWith(".in-addr.arpa")) return digits.join(".");
  return /^([\da-f]\.){32}ip6\.arpa$/.test(name) ? addressText(BigInt(`0x${digits.join("")}`)) : "";
}

/** Those of the addresses that are of the family asked for. */
function records({ name, type }: Question, addresses: string[]): Answer[] {
  return addresses
    .map((data): StringAnswer => ({ type: isIpv6(data) ? "AAAA" : "A", name, ttl: TTL_SECONDS, data }))
    .filter((record) => record.type === type);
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
