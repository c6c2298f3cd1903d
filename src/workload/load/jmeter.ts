import { createReadStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parse } from "csv-parse";
import { portOf } from "../../core/ports.ts";
import { type Tool, UNTIL_STOPPED_S } from "./tool.ts";

const RESULTS = "results.csv";

/** These outrank a user.properties that would give the results another shape. */
const PROPERTIES = {
  "jmeter.save.saveservice.output_format": "csv",
  "jmeter.save.saveservice.default_delimiter": ",",
  "jmeter.save.saveservice.print_field_names": true,
  "jmeter.save.saveservice.timestamp_format": "ms",
  "jmeter.save.saveservice.time": true,
  "jmeter.save.saveservice.successful": true,
  // A redirect or an embedded image would be counted again, which JMeter's own summary does not do.
  "jmeter.save.saveservice.subresults": false,
  // Each row is written at once, so the file is whole however JMeter ends.
  "jmeter.save.saveservice.autoflush": true,
  "sampleresult.timestamp.start": true,
  // No UDP port for shutdown messages.
  "jmeterengine.nongui.port": 0,
};

type Row = Partial<Record<"timeStamp" | "elapsed" | "success", string>>;

export const jmeter: Tool = {
  home: "https://jmeter.apache.org/download_jmeter.cgi",
  advice: {
    aim: "Give the plan's requests the server ${__P(host)} and the port ${__P(port)}.",
    last: "Let the plan's thread group loop forever.",
  },

  prepare({ script, users, args, scratch, env }) {
    const url = env.CHAOS_BASE_URL ? new URL(env.CHAOS_BASE_URL) : undefined;
    const properties = {
      ...PROPERTIES,
      // A plan reads properties, and has no simple way to read the environment. Other CHAOS_ variables are the user's.
      ...Object.fromEntries(Object.entries(env).filter(([name]) => /^CHAOS_(BASE_URL$|PORT_)/.test(name))),
      ...(url && { protocol: url.protocol.slice(0, -1), host: url.hostname, port: portOf(url) }),
      ...(users !== undefined && { threads: users }),
      duration: UNTIL_STOPPED_S,
    };
    return {
      args: [
        "--nongui",
        "--testfile",
        script,
        "--logfile",
        join(scratch, RESULTS),
        "--jmeterlogfile",
        join(scratch, "jmeter.log"),
        ...Object.entries(properties).map(([name, value]) => `-J${name}=${value}`),
        ...args,
      ],
      env: {},
    };
  },

  async read(scratch, add) {
    await pipeline(createReadStream(join(scratch, RESULTS)), parse({ columns: true }), async (rows) => {
      for await (const { timeStamp, elapsed, success } of rows as AsyncIterable<Row>) {
        const [atMs, elapsedMs] = [Number(timeStamp), Number(elapsed)];
        if (Number.isNaN(atMs + elapsedMs) || success === undefined)
          throw new Error("a row lacks timeStamp, elapsed or success");
        add({ atMs, elapsedMs, isError: success !== "true" });
      }
    });
    return [];
  },
};
