import { stringify } from "yaml";
import { loadConfig } from "../../../src/config/load.ts";
import { folderWith } from "../../config/files.ts";

export const http = (url, more = {}) => ({ type: "http", url, ...more });
export const program = (path, args?, more = {}) => ({ type: "process", path, arguments: args, ...more });
export const action = (provider, more = {}) => ({ type: "action", name: "act", provider, ...more });
export const hypothesis = (provider, tolerance, more = {}) => ({
  "steady-state-hypothesis": {
    title: "steady",
    probes: [{ type: "probe", name: "look", provider, tolerance, ...more }],
  },
});

/** The config that names this experiment under `scenarios`. */
export function loadExperiment(experiment, env = {}, name = "experiment.yaml") {
  const whole = { title: "an experiment", description: "for a test", method: [], ...experiment };
  const text = name.endsWith(".json") ? JSON.stringify(whole, null, "\t") : stringify(whole);
  const dir = folderWith({ [name]: text, "chaos.yaml": `scenarios: [${name}]` });
  const loaded = loadConfig(dir, { PATH: process.env.PATH, ...env }, undefined);
  return { ...loaded, scenario: loaded.config.scenarios[0]! };
}
