import { z } from "zod";
import type { LinkFault } from "../../core/link-fault.ts";
import type { FaultHit } from "../../core/proxy-output.ts";
import type { FaultOnLink, Link } from "../../relay/link.ts";
import { ApiError } from "./api-error.ts";
import { fields, parseBody } from "./body.ts";
import { TOXIC_TYPES, type ToxicType } from "./toxic-types.ts";

export interface Toxic {
  attributes: Record<string, number>;
  name: string;
  type: string;
  stream: string;
  toxicity: number;
}

const changeShape = { toxicity: z.number(), attributes: z.record(z.string(), z.unknown()) };
const changeSchema = fields(changeShape);
const creationSchema = fields({ name: z.string(), type: z.string(), stream: z.string(), ...changeShape });

interface Placed {
  toxic: Toxic;
  kind: ToxicType;
  active: FaultOnLink | undefined;
}

/** The toxics of one proxy. */
export class Toxics {
  readonly #link: Link;
  readonly #placed = new Map<string, Placed>();

  constructor(link: Link) {
    this.#link = link;
  }

  get hits(): FaultHit[] {
    return [...this.#placed.values()].flatMap(({ toxic, active }) =>
      active ? [{ proxy: this.#link.name, fault: toxic.name, ...active.hit }] : [],
    );
  }

  list(): Toxic[] {
    return [...this.#placed.values()]
      .map(({ toxic }) => toxic)
      .toSorted((a, b) => Number(isUpstream(b)) - Number(isUpstream(a)));
  }

  get(name: string): Toxic {
    return this.#find(name).toxic;
  }

  add(body: unknown): Toxic {
    const { type = "", stream = "downstream", toxicity = 1, ...given } = parseBody(creationSchema, body);
    if (!/^(up|down)stream$/i.test(stream))
      throw new ApiError(400, "stream was invalid, can be either upstream or downstream");
    const kind = TOXIC_TYPES.get(type);
    if (!kind) throw new ApiError(400, "invalid toxic type");
    const name = given.name || `${type}_${stream}`;
    if (this.#placed.has(name)) throw new ApiError(409, "toxic already exists");
    const toxic = { attributes: mergedAttributes(kind, {}, given.attributes), name, type, stream, toxicity };
    const fault = faultOf(kind, toxic);
    this.#placed.set(name, { toxic, kind, active: fault && this.#link.add(fault) });
    return toxic;
  }

  update(name: string, body: () => unknown): Toxic {
    const { toxic, kind, active } = this.#find(name);
    const change = parseBody(changeSchema, body());
    toxic.attributes = mergedAttributes(kind, toxic.attributes, change.attributes);
    toxic.toxicity = change.toxicity ?? toxic.toxicity;
    const fault = faultOf(kind, toxic);
    if (fault) active?.update(fault);
    return toxic;
  }

  remove(name: string): void {
    this.#find(name).active?.lift();
    this.#placed.delete(name);
  }

  clear(): void {
    for (const name of [...this.#placed.keys()].toReversed()) this.remove(name);
  }

  #find(name: string): Placed {
    const placed = this.#placed.get(name);
    if (!placed) throw new ApiError(404, "toxic not found");
    return placed;
  }
}

function isUpstream({ stream }: Toxic): boolean {
  return stream.toLowerCase() === "upstream";
}

function mergedAttributes(
  { attributes }: ToxicType,
  current: Toxic["attributes"],
  given: unknown,
): Toxic["attributes"] {
  // Not `z.int()`: clients write "no limit" as the largest 64-bit integer, which is past JavaScript's safe range.
  const wholeNumber = z
    .number()
    .refine(
      (value) => Number.isInteger(value) && Math.abs(value) <= 2 ** 63,
      "expected a whole number that fits in 64 bits",
    );
  const parsed = parseBody(fields(Object.fromEntries(attributes.map((name) => [name, wholeNumber]))), given);
  return Object.fromEntries(attributes.map((name) => [name, parsed[name] ?? current[name] ?? 0]));
}

function faultOf(kind: ToxicType, toxic: Toxic): LinkFault | undefined {
  const value = (attribute: string): number => Math.max(0, toxic.attributes[attribute] ?? 0);
  return kind.fault(value, { flow: isUpstream(toxic) ? "to-upstream" : "to-client", probability: toxic.toxicity });
}
