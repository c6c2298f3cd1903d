import { createInterface } from "node:readline";
import { messageOf } from "../core/errors.ts";
import type { HubCall, HubReply } from "../core/hub.ts";
import { Hub } from "./hub.ts";

const hub = new Hub();

async function answer({ id, name, args }: HubCall): Promise<HubReply> {
  try {
    return { id, value: await Reflect.apply(hub[name], hub, args) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

createInterface({ input: process.stdin })
  .on(
    "line",
    (line) =>
      void answer(JSON.parse(line) as HubCall).then((reply) => process.stdout.write(`${JSON.stringify(reply)}\n`)),
  )
  // Input ends when the run does, however it does, so no fault outlives a killed run.
  .on("close", () => hub.isKept || process.exit(0));
