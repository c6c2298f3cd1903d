import * as fc from "fast-check";
import { Flow } from "../../src/core/flow.ts";
import { Session } from "../../src/relay/session.ts";
import { configOf } from "../config/files.ts";

const REQUESTS = {
  create: { method: "POST", capture: { id: "id", text: "request.unique" } },
  update: { method: "PUT", path: "/{id}", capture: { text: "request.unique" } },
  set: { method: "PUT", capture: { text: "request.unique" } },
  pay: { method: "POST", path: "/{id}/pay" },
  read: { path: "/{id}", expect_body: "{text}" },
  get: { expect_body: "{text}" },
  receipt: { path: "/{id}/receipt" },
  delete: { method: "DELETE", path: "/{id}", consumes: "id" },
};

/** What becomes of a write: `lost` never lands, `unanswered` lands at once, and `late` some time before recovery. */
export const fates = fc.constantFrom("answered", "answered", "lost", "unanswered", "late");

/** One user of a store with no bug, but for the fate `dropped`: that write is acknowledged and never lands. */
export function userOfStore(names, breakers = {}) {
  const config = configOf({ requests: names.map((name) => ({ name, ...REQUESTS[name] })) });
  const items = new Map();
  const late = [];
  let [count, register, fate] = [0, undefined, "answered"];
  const holds = ({ name }, { id, text }) =>
    ({ read: items.get(id)?.text === text, get: register === text, receipt: items.get(id)?.payments === 1 })[name];
  const write = (name, id, made) => {
    if (name === "create") return Boolean(items.set(made, { text: made, payments: 0 }));
    if (name === "set") return Boolean((register = made));
    const item = items.get(id);
    if (item && name === "update") item.text = made;
    if (item && name === "pay") item.payments += 1;
    if (name === "delete") items.delete(id);
    return item !== undefined;
  };
  const send = async (request, values) => {
    const made = (count += 1);
    const land = () => write(request.name, values.id, made);
    const isMet = request.repeatable ? holds(request, values) : fate === "dropped" || (fate === "answered" && land());
    if (!request.repeatable && fate === "unanswered") land();
    if (!request.repeatable && fate === "late") late.push(land);
    const captures = Object.fromEntries(Object.keys(request.capture).map((name) => [name, made]));
    return isMet
      ? { result: {}, captures }
      : { result: { unavailable: true }, captures: {}, miss: { kind: "request_error" } };
  };
  const session = new Session({ config, flow: new Flow(config, []), watched: { breakers } }, { send }, {});
  return {
    ledger: session.ledger,
    async send(name, withFate = "answered", isClean = false) {
      const request = config.requests.find((candidate) => candidate.name === name);
      fate = withFate;
      if (session.canSend(request)) await session.attempt(request, { isClean });
    },
    landLateWrites: () => late.splice(0).forEach((land) => land()),
    unpayable: () =>
      session.ledger.debts
        .filter(({ reader, values }) => !holds(reader, values))
        .map(({ reader, values }) => [reader.name, values]),
  };
}

/** Trials of some rounds each. A step is one request's fate, and whether the late writes land after it. */
export function trialsOf(names, mostRounds) {
  const round = fc.tuple(
    ...names.map((name) => fc.record({ name: fc.constant(name), fate: fates, lands: fc.boolean() })),
  );
  return fc.array(fc.array(round, { minLength: 1, maxLength: mostRounds }), { maxLength: 3 });
}

/** Every debt that the store could not have paid, at any moment of the trials. */
export async function unpayableIn(trials, names, breakers) {
  const user = userOfStore(names, breakers);
  const found = [];
  for (const rounds of trials) {
    for (const name of names) await user.send(name, "answered", true);
    for (const { name, fate, lands } of rounds.flat()) {
      await user.send(name, fate);
      if (lands) user.landLateWrites();
      found.push(...user.unpayable());
    }
    user.landLateWrites();
    found.push(...user.unpayable());
    user.ledger.endDoubts();
  }
  return found;
}
