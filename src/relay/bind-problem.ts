import { messageOf } from "../core/errors.ts";

const PROBLEMS: Record<string, string> = {
  EADDRINUSE: "the port is in use. Stop what listens there, or choose another port.",
  EADDRNOTAVAIL: "this machine has no such address. Use one that it has, such as 127.0.0.1.",
  EACCES: "this user may not listen on that port. Choose one above 1023.",
};

export function bindProblem(error: unknown): string {
  return PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""] ?? `cannot listen there (${messageOf(error)}).`;
}
