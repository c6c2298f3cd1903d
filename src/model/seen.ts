/** What a stack was seen to do with no fault. The plan and the judges rest on it. */
export type Seen = {
  /** Those that keep running. */
  services: string[];
  /** Intercepted links between them, by name, sorted. */
  links: string[];
  /** The links that are busy when no request is. */
  background: string[];
  /** The exchanges on each link in one round, with the work that it left behind. */
  roundExchanges: Record<string, number>;
  /** The longest that the work left by a round may have taken to show, as when a worker polls seldom. */
  lagS: number;
  requests: Record<string, RequestSeen>;
  breakers: Breakers;
};

export type RequestSeen = {
  /** The services that we called for it. */
  called: string[];
  /** Every link that it ever used. */
  links: string[];
  /** For the links that it used in both warm rounds, the smaller count of exchanges. */
  exchanges: Record<string, number>;
};

/** For each reader, the writes after which it stopped holding with no fault, as an update outdates a read. */
export type Breakers = Record<string, string[]>;

/** The breaker of a reader that stops holding by itself. */
export const TIME = "";
