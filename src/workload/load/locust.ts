import { createReadStream, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { linesOf, type Tool } from "./tool.ts";

const SAMPLES = "samples.jsonl";
const RECORDER_FILE = "chaos_action_recorder.py";

/** Locust's own files hold only totals, so a second locustfile listens to the event that they are counted from. */
const RECORDER = `
import json, os, time
from locust import events

samples = os.open(os.path.join(os.path.dirname(__file__), "${SAMPLES}"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)

@events.request.add_listener
def record(response_time=None, exception=None, **_):
    elapsed_ms = float(response_time or 0)
    line = json.dumps([time.time() * 1000 - elapsed_ms, elapsed_ms, bool(exception)])
    os.write(samples, (line + "\\n").encode())
`;

export const locust: Tool = {
  home: "https://docs.locust.io/en/stable/installation.html",
  advice: {
    aim: "Give the script's requests paths such as /orders, with no host.",
    last: "Remove any run time or load shape that ends it.",
  },

  prepare({ script, users, args, cwd, scratch, env }) {
    const recorder = join(scratch, RECORDER_FILE);
    writeFileSync(recorder, RECORDER);
    return {
      args: [
        // Locust splits this at commas, which the folders above the script may hold.
        `--locustfile=${relative(cwd, script)},${recorder}`,
        "--headless",
        "--only-summary",
        ...(env.CHAOS_BASE_URL ? [`--host=${env.CHAOS_BASE_URL}`] : []),
        ...(users === undefined ? [] : [`--users=${users}`, `--spawn-rate=${users}`]),
        ...args,
      ],
      // Python would leave a __pycache__ beside the user's script.
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    };
  },

  async read(scratch, add) {
    for await (const line of linesOf(createReadStream(join(scratch, SAMPLES)))) {
      const [atMs, elapsedMs, isError] = JSON.parse(line) as [number, number, boolean];
      add({ atMs, elapsedMs, isError });
    }
    return [];
  },
};
