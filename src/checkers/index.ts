import type { Violation } from "../core/failure.ts";
import { answers } from "./answers.ts";
import { availability } from "./availability.ts";
import { backgroundWork } from "./background-work.ts";
import type { Checker } from "./checker.ts";
import { checks } from "./checks.ts";
import { collateral } from "./collateral.ts";
import { connectionLeak } from "./connection-leak.ts";
import { crash } from "./crash.ts";
import { durability } from "./durability.ts";
import { expectations } from "./expectations.ts";
import { hang } from "./hang.ts";
import { loadThresholds } from "./load-thresholds.ts";
import { loggedOut } from "./logged-out.ts";
import { recoveryTime } from "./recovery-time.ts";
import { retryStorm } from "./retry-storm.ts";
import { runnable } from "./runnable.ts";
import { staysUp } from "./stays-up.ts";

/** Every checker. Of two that are violated, the earlier names the failure. */
export const CHECKERS: Checker[] = [
  runnable,
  staysUp,
  availability,
  durability,
  checks,
  answers,
  backgroundWork,
  expectations,
  recoveryTime,
  loadThresholds,
  hang,
  crash,
  collateral,
  retryStorm,
  connectionLeak,
  loggedOut,
];

export function checkerOf({ checker }: Violation): Checker {
  return CHECKERS.find(({ name }) => name === checker)!;
}
