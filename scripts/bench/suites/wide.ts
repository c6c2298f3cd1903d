// The core tier on 15 services: a front, and 14 stores that each have a link and a request of their own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { figure, printHeader, printRow } from "../rounds.ts";
import { copyOf, inScratch, runChaos } from "../stacks.ts";

const STORES = 14;
const MOST = { seconds: 180, megabytes: 500 };

export function run(): Promise<boolean> {
  return inScratch(async (scratch) => {
    const folder = copyOf("test/stacks/notes", scratch);
    const role = (name: string): object => ({
      image: "node:26-slim",
      command: ["node", "/app.mjs", name],
      volumes: ["./app.mjs:/app.mjs:ro", "/data"],
    });
    const stores = Array.from({ length: STORES }, (_, index) => `store${index || ""}`);
    const services = {
      front: { ...role("front"), ports: ["8080:8000"], depends_on: stores },
      ...Object.fromEntries(stores.map((name) => [name, role("store")])),
    };
    const requests = [
      {
        name: "write",
        method: "POST",
        path: "/notes",
        json: { words: "{unique}" },
        capture: { id: "json.id", words: "request.json.words" },
      },
      { name: "read", path: "/notes/{id}", expect_json: { words: "{words}" } },
      ...stores.slice(1).map((name) => ({ name, path: `/via/${name}` })),
    ];
    writeFileSync(join(folder, "compose.yaml"), stringify({ services }));
    writeFileSync(
      join(folder, "chaos.yaml"),
      stringify({ base_url: "http://localhost:8080", health_path: "/health", explore: ["core"], requests }),
    );

    const { trials, duration_s, peakMb, status } = await runChaos(join(folder, "chaos.yaml"), []);
    printHeader("Services", "Trials", "Verdict", "Seconds", "Our process at its peak, MB");
    printRow(String(STORES + 1), `${trials.run} of ${trials.planned}`, status, figure(duration_s), figure(peakMb));
    return status === "passed" && trials.run === trials.planned && duration_s < MOST.seconds && peakMb < MOST.megabytes;
  });
}
