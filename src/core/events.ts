import type { LinkReport, TrialReport } from "./result.ts";

export type Phase = "start" | "watch" | "scenarios" | "search" | "confirm" | "clean";

/** What the core tells its shells as it goes. It never prints. Text may quote the app, with secrets masked. */
export type RunEvent =
  | { type: "phase"; phase: Phase }
  | { type: "note"; text: string }
  /** A value to keep out of logs that we do not write ourselves. Never print it. */
  | { type: "secret"; value: string }
  | {
      type: "planned";
      seed: number;
      trials: number;
      lanes: number;
      essential: { trials: number; about_s: number };
      links: LinkReport[];
    }
  | { type: "trial-started"; id: string }
  /** `failed` is a first sighting: only confirmation makes it a finding. */
  | {
      type: "trial-finished";
      id: string;
      outcome: "failed" | Extract<TrialReport["outcome"], "passed" | "weakness" | "not_exercised">;
      duration_s: number;
    }
  | { type: "confirm-started"; title: string }
  | { type: "confirm-finished"; title: string; confirmed: boolean; attempted: number; reproduced: number };

export type Emit = (event: RunEvent) => void;
