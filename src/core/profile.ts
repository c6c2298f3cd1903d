import { z } from "zod";
import { texts } from "./result-values.ts";
import { LINK_NAME, linkEnds } from "./target.ts";

const links = z.array(z.string().regex(LINK_NAME));
const byName = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> => z.record(z.string(), value);

const requestProfileSchema = z.object({
  /** The services that we called for it. */
  called: texts,
  /** It waits for work that goes on behind the requests. */
  waits: z.boolean().optional(),
  /** Every link that it ever used. */
  links,
  /** For the links that it used in both warm rounds, the smaller count of exchanges. */
  exchanges: z.record(z.string().regex(LINK_NAME), z.number()),
});

/** What a stack was seen to do with no fault. The plan and the checkers rest on it. */
export const profileSchema = z.object({
  /** Those that keep running. */
  services: texts,
  /** Those of them that are there to keep data. */
  stores: texts,
  /** The name that a member of a cluster shares with the others. */
  roles: byName(z.string()),
  /** Intercepted links between the services, by name, sorted. */
  links,
  /** The links that are busy when no request is. */
  background: links,
  /** The links over which a worker takes the work that requests leave for it. */
  consumers: links,
  /** The exchanges on each link in one round, with the work that it left behind. */
  roundExchanges: byName(z.number()),
  /** The longest that the work left by a round may have taken to show, as when a worker polls seldom. */
  lagS: z.number(),
  requests: byName(requestProfileSchema),
  /** For each reader, the writes after which it stopped holding, as an update outdates a read. */
  invalidatedBy: byName(texts),
  /** The readers that a write to some other thing outdates. That they hold shows nothing of what is kept. */
  unreliable: texts,
  /** Of each read of a write: the fields that were the same each time that one thing was read, those of them that differ
   * between things, and those that the app worked out for a thing that only one write touches. */
  fields: byName(z.object({ stable: texts, own: texts, derived: texts })),
});

export type Profile = z.infer<typeof profileSchema>;
export type RequestProfile = z.infer<typeof requestProfileSchema>;

/** In `invalidatedBy`, for a reader that stops holding by itself. */
export const TIME = "";

/** The field of an answer that holds the `{unique}` values in it. */
export const WRITTEN = "the values that were written";

export function emptyProfile(): Profile {
  return {
    services: [],
    stores: [],
    roles: {},
    links: [],
    background: [],
    consumers: [],
    roundExchanges: {},
    lagS: 0,
    requests: {},
    invalidatedBy: {},
    unreliable: [],
    fields: {},
  };
}

/** Whether our own client calls the service. */
export function isFront(service: string, { requests }: Profile): boolean {
  return Object.values(requests).some(({ called }) => called.includes(service));
}

/** Nothing calls it: it finds its own work. */
export function isWorker(service: string, profile: Profile): boolean {
  return !isFront(service, profile) && !profile.links.some((link) => linkEnds(link)!.to === service);
}
