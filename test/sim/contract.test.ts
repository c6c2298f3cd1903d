import { beforeAll } from "vitest";
import { VirtualClock } from "./clock.ts";
import { stackContract } from "./contract.ts";
import { notes } from "./notes.ts";
import { SimulatedStack } from "./stack.ts";

const clock = new VirtualClock();
const before = (system) => (request) => (request.path === "/exit" ? system.exit(3) : undefined);
const stack = new SimulatedStack(notes({}, { before }).services, clock);

beforeAll(() => clock.run(stack.up()));
stackContract("simulated", () => ({ stack, clock, run: (work) => clock.run(work) }));
