import type { Request } from "../core/config.ts";
import { captured } from "../core/flow.ts";
import { usesUnique } from "../core/template.ts";
import type { RunContext } from "./context.ts";

const LOGIN = /log.?(in|on)|sign.?in|session|auth|token|pass(word|wd)?\b|pwd/i;

/** `isNewUser` if the only way in is to sign up afresh, after which the old user's things cannot be read. */
export type LoginPlan = { requests: Request[]; isNewUser: boolean };

/**
 * What to send, in order, for a request that was turned away: the logins, wherever they stand, and the reads that fetch
 * what those need, such as a form's token. `cookieSetters` are the requests that were seen to set a cookie.
 */
export function loginPlan(
  denied: Request,
  cookieSetters: ReadonlySet<Request>,
  { config, flow }: Pick<RunContext, "config" | "flow">,
): LoginPlan {
  const all = [...config.setup, ...flow.round];
  const earlier = all.includes(denied) ? all.slice(0, all.indexOf(denied)) : all;
  const needed = denied.requires.filter((name) => flow.credentials.has(name));
  const givesToken = (request: Request): boolean => captured(request).some((name) => needed.includes(name));
  // Many apps renew a cookie with each answer, and a write that is no login must not be sent again.
  const givesCookie = (request: Request): boolean =>
    cookieSetters.has(request) &&
    (LOGIN.test(JSON.stringify([request.name, request.path, request.json, request.form])) ||
      (request.repeatable && config.setup.includes(request)));
  const givers = earlier.filter((request) => givesToken(request) || givesCookie(request));
  const returning = givers.filter((request) => request.repeatable || !usesUnique(request));
  const isNewUser = !returning.some(({ repeatable }) => !repeatable) && returning.length < givers.length;
  const logins = isNewUser ? givers : returning;
  const isLead = (request: Request): boolean =>
    request.repeatable && logins.some((login) => captured(request).some((name) => login.requires.includes(name)));
  return { requests: earlier.filter((request) => logins.includes(request) || isLead(request)), isNewUser };
}
