/** A bad option, config or trace: the user can fix it, and the message says where, what and how. Exit code 2. */
export class UsageError extends Error {}

export type ServiceLog = { service: string; lines: string[] };

/** Docker or the stack let us down, so nothing could be tested. It is never a finding. */
export class StackError extends Error {
  readonly logs: ServiceLog[];

  constructor(message: string, options: { logs?: ServiceLog[]; cause?: unknown } = {}) {
    super(message, options);
    this.logs = options.logs ?? [];
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
