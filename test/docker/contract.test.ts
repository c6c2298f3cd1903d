import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { systemClock } from "../../src/workload/system-clock.ts";
import { stackContract } from "../sim/contract.ts";
import { type BareStack, startBareStack } from "./bare-stack.ts";
import { notesCompose } from "./notes.ts";
import { ROOT } from "./project.ts";

const folder = mkdtempSync(join(tmpdir(), "chaos-contract-"));
let bare: BareStack;

beforeAll(async () => {
  cpSync(join(ROOT, "test/stacks/notes"), folder, { recursive: true });
  writeFileSync(join(folder, "compose.yaml"), JSON.stringify(notesCompose()));
  bare = await startBareStack(folder);
});
afterAll(async () => {
  await bare?.remove();
  rmSync(folder, { recursive: true });
});
stackContract("Docker", () => ({ stack: bare.stack, clock: systemClock, run: (work) => work }));
