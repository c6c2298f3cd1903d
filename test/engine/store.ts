import * as fc from "fast-check";
import { Flow } from "../../src/core/flow.ts";
import { User } from "../../src/engine/user.ts";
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
export function userOfStore(names, invalidatedBy = {}) {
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
  const requestOf = (order) => config.requests.find(({ name }) => name === order.request);
  const send = async (_, order, { values }) => {
    const request = requestOf(order);
    const made = (count += 1);
    const land = () => write(request.name, values.id, made);
    const isMet = request.repeatable ? holds(request, values) : fate === "dropped" || (fate === "answered" && land());
    if (!request.repeatable && fate === "unanswered") land();
    if (!request.repeatable && fate === "late") late.push(land);
    const captures = Object.fromEntries(Object.keys(request.capture).map((name) => [name, made]));
    return { operation: { id: made, outcome: isMet ? "ok" : "unknown" }, captures: isMet ? captures : {} };
  };
  const context = { config, flow: new Flow(config, []), profile: { invalidatedBy } };
  const user = new User(0, context, { send, requestOf }, undefined, { values: {}, sources: {} });
  return {
    expected: user.expected,
    async send(request, withFate = "answered", isClean = false) {
      fate = withFate;
      if (user.canSend(requestOf({ request }))) await user.act({ request, purpose: isClean ? "judged" : "in-fault" });
    },
    landLateWrites: () => late.splice(0).forEach((land) => land()),
    failing: () =>
      user.expected.all
        .filter(({ reader, captured: { values } }) => !holds(reader, values))
        .map(({ reader, captured: { values } }) => [reader.name, values]),
  };
}

/** Trials of some rounds each. A step is one request's fate, and whether the late writes land after it. */
export function trialsOf(names, mostRounds) {
  const round = fc.tuple(
    ...names.map((name) => fc.record({ name: fc.constant(name), fate: fates, lands: fc.boolean() })),
  );
  return fc.array(fc.array(round, { minLength: 1, maxLength: mostRounds }), { maxLength: 3 });
}

/** Every expected read that did not hold, at any moment of the trials. */
export async function failingIn(trials, names, invalidatedBy) {
  const user = userOfStore(names, invalidatedBy);
  const found = [];
  for (const rounds of trials) {
    for (const name of names) await user.send(name, "answered", true);
    for (const { name, fate, lands } of rounds.flat()) {
      await user.send(name, fate);
      if (lands) user.landLateWrites();
      found.push(...user.failing());
    }
    user.landLateWrites();
    found.push(...user.failing());
    user.expected.settle();
  }
  return found;
}
