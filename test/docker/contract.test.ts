import { afterAll, beforeAll } from "vitest";
import { systemClock } from "../../src/workload/system-clock.ts";
import { stackContract } from "../sim/contract.ts";
import { type BareStack, startBareStack } from "./bare-stack.ts";
import { notes, notesCompose } from "./notes.ts";

let bare: BareStack;

beforeAll(async () => {
  bare = await startBareStack(notes(notesCompose()).dir);
});
afterAll(() => bare?.remove());
stackContract("Docker", () => ({ stack: bare.stack, clock: systemClock, run: (work) => work }));
