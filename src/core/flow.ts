import type { Request, Workload } from "./config.ts";
import { valuesIn } from "./template.ts";

const CREDENTIAL = /auth(?!or(?!i[sz]))|bearer|cookie|csrf|xsrf|jwt|nonce|session|token|api.?key/i;

/**
 * How captured values flow between requests. A *round* is one pass over the requests in order.
 * A *reader* is a repeatable request or a check; a *write* is any other request.
 */
export class Flow {
  /** Config order, except that a request comes after the one that first captures what it requires. */
  readonly round: Request[] = [];
  /** Those that no order can serve. */
  readonly stranded: Request[];
  readonly readers: Request[];
  /** The captured values that say who the user is. */
  readonly credentials: Set<string>;
  readonly #written = new Set<string>();
  readonly #made = new Map<string, Request[]>();
  readonly #producers = new Map<string, Request[]>();

  constructor({ setup, requests, checks }: Workload, initial: Iterable<string>) {
    const known = new Set([...initial, ...setup.flatMap(captured)]);
    this.credentials = new Set([...requests, ...checks].flatMap(credentialsUsedBy));
    this.stranded = [...requests];
    for (;;) {
      const next = this.stranded.findIndex((request) => request.requires.every((name) => known.has(name)));
      if (next < 0) break;
      const request = this.stranded.splice(next, 1)[0]!;
      this.round.push(request);
      for (const name of captured(request)) {
        known.add(name);
        if (!request.repeatable) this.#written.add(name);
      }
    }
    this.readers = [...this.round.filter((request) => request.repeatable), ...checks];
    for (const reader of this.readers) {
      this.#producers.set(reader.name, this.#findProducers(reader));
      for (const { name } of this.producers(reader)) this.#made.set(name, [...(this.#made.get(name) ?? []), reader]);
    }
  }

  /** The values that it requires and that a write captures. */
  writtenValues(request: Request): string[] {
    return request.requires.filter((name) => this.#written.has(name));
  }

  /** Those of them that name a thing, and not the user who asks. */
  things(request: Request): string[] {
    return this.writtenValues(request).filter((name) => !this.credentials.has(name));
  }

  /** It reads what a write made, and not only as the user whom a login made. */
  readsWrite(request: Request): boolean {
    return request.repeatable && this.things(request).length > 0;
  }

  /** The writes, in order, that must all be acknowledged before this reader is sure to hold. */
  producers(reader: Request): Request[] {
    return this.#producers.get(reader.name) ?? [];
  }

  /** The readers of which it is a producer. */
  producedBy(write: Request): Request[] {
    return this.#made.get(write.name) ?? [];
  }

  /** False if it also needs a value that a read refreshes along the way, so that its producers alone do not settle it. */
  followsFromProducers(reader: Request): boolean {
    const [first] = this.producers(reader);
    const later = first ? this.round.slice(this.round.indexOf(first)) : [];
    return !later.some(
      (request) =>
        request.repeatable && request !== reader && captured(request).some((name) => reader.requires.includes(name)),
    );
  }

  /** A write that acts on what another write made, such as paying an order: it cannot be expected to work twice. */
  worksOnce(request: Request): boolean {
    if (
      request.consumes.length > 0 ||
      (!request.repeatable && request.requires.some((name) => name in request.capture))
    )
      return true;
    return (
      !request.repeatable &&
      request.method !== "PUT" &&
      valuesIn([request.path, request.run]).some((name) => this.#written.has(name))
    );
  }

  /** What must be sent first for this request to make sense, in order. */
  lead(request: Request): Request[] {
    const needed = new Set(request.requires);
    const lead: Request[] = [];
    for (const earlier of this.#before(request).toReversed()) {
      const gives = captured(earlier).some((name) => needed.has(name));
      const prepares =
        earlier.requires.some((name) => needed.has(name)) && earlier.consumes.length === 0 && this.worksOnce(earlier);
      const setsUp = [request, ...lead].some((later) => this.maySetUp(earlier, later));
      if (!gives && !prepares && !setsUp && !isOpaque(earlier)) continue;
      lead.unshift(earlier);
      for (const name of earlier.requires) needed.add(name);
    }
    return lead;
  }

  /** Neither names a thing, so they may meet in the user's session, as filling a cart does with the checkout. */
  maySetUp(write: Request, later: Request): boolean {
    const namesNothing = (request: Request): boolean => this.things(request).length === 0;
    const isAsUser = !later.repeatable || later.requires.some((name) => this.credentials.has(name));
    return !write.repeatable && isAsUser && [write, later].every(namesNothing) && this.undoers(write).length === 0;
  }

  /** The later requests that delete what it made. */
  undoers(request: Request): Request[] {
    return this.round
      .slice(this.round.indexOf(request) + 1)
      .filter((later) => deletes(later) && later.requires.some((name) => name in request.capture));
  }

  #before(request: Request): Request[] {
    const at = this.round.indexOf(request);
    return at < 0 ? this.round : this.round.slice(0, at);
  }

  #findProducers(reader: Request): Request[] {
    const values = this.writtenValues(reader);
    const touches = (write: Request): boolean =>
      [...captured(write), ...write.requires].some((name) => values.includes(name));
    const writes = this.#before(reader).filter((request) => !request.repeatable);
    // A login only says who asks. What is read begins with the write that made it.
    const things = this.readsWrite(reader) ? this.things(reader) : values;
    const first = writes.findIndex((write) => captured(write).some((name) => things.includes(name)));
    return first < 0 ? [] : writes.slice(first).filter((write) => touches(write) || isOpaque(write));
  }
}

export function captured(request: Request): string[] {
  return Object.keys(request.capture);
}

/** A value in the path names a thing, whatever it is called. */
function credentialsUsedBy({ headers, path, requires }: Request): string[] {
  const inHeaders = valuesIn(Object.entries(headers).flatMap(([name, value]) => (CREDENTIAL.test(name) ? value : [])));
  const inPath = valuesIn(path.replace(/\?.*/s, ""));
  return requires.filter((name) => !inPath.includes(name) && (inHeaders.includes(name) || CREDENTIAL.test(name)));
}

export function deletes({ consumes, method }: Request): boolean {
  return consumes.length > 0 || method === "DELETE";
}

/** A write that names no value may change anything. */
function isOpaque(request: Request): boolean {
  return !request.repeatable && request.requires.length === 0 && captured(request).length === 0;
}
