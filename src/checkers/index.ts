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
