/** What a stack was seen to do with no fault. The plan and the checkers rest on it. */
export type Profile = {
  /** Those that keep running. */
  services: string[];
  /** Those of them that are there to keep data. */
  stores: string[];
  /** The name that a member of a cluster shares with the others. */
  roles: Record<string, string>;
  /** Intercepted links between the services, by name, sorted. */
  links: string[];
  /** The links that are busy when no request is. */
  background: string[];
  /** The links over which a worker takes the work that requests leave for it. */
  consumers: string[];
  /** The exchanges on each link in one round, with the work that it left behind. */
  roundExchanges: Record<string, number>;
  /** The longest that the work left by a round may have taken to show, as when a worker polls seldom. */
  lagS: number;
  requests: Record<string, RequestProfile>;
  /** For each reader, the writes after which it stopped holding, as an update outdates a read. */
  invalidatedBy: Record<string, string[]>;
  /** The readers that a write to some other thing outdates. That they hold shows nothing of what is kept. */
  unreliable: string[];
  /** For each read of a write, what is known of the fields of its answer. */
  fields: Record<string, FieldProfile>;
};

export type RequestProfile = {
  /** The services that we called for it. */
  called: string[];
  /** Every link that it ever used. */
  links: string[];
  /** For the links that it used in both warm rounds, the smaller count of exchanges. */
  exchanges: Record<string, number>;
};

/** `stable` fields were the same each time that one thing was read. `own` are those of them that differ between things. */
export type FieldProfile = { stable: string[]; own: string[] };

/** In `invalidatedBy`, for a reader that stops holding by itself. */
export const TIME = "";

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
