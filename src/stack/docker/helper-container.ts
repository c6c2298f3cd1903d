import { addAbortSignal } from "node:stream";
import { formatDuration } from "../../core/duration.ts";
import { StackError } from "../../core/errors.ts";
import { type Engine, frames, unlessStatus } from "./engine.ts";
import { RUN_LABEL } from "./labels.ts";

const TIMEOUT_MS = 60_000;

/**
 * Runs a few lines of JavaScript in a container of the hub's image, and gives what they print.
 * `access` is the container's `HostConfig`: it has no network and no capability but those given there.
 */
export type HelperContainer = (
  script: string,
  args: string[],
  access: Record<string, unknown>,
  limits?: { timeoutMs?: number; signal?: AbortSignal },
) => Promise<string>;

/** For work that needs a privilege for a moment, which the hub should not have for good. */
export function helperContainersOn(
  engine: Engine,
  image: Promise<string>,
  labels: Record<string, string>,
): HelperContainer {
  return async (script, args, access, { timeoutMs = TIMEOUT_MS, signal } = {}) => {
    const { Id } = await engine.call<{ Id: string }>("POST", "/containers/create", {
      query: { name: `chaos-${labels[RUN_LABEL]}-helper-${crypto.randomUUID().slice(0, 8)}` },
      json: {
        Image: await image,
        Entrypoint: ["node", "--eval", script, ...args],
        Labels: labels,
        HostConfig: { NetworkMode: "none", CapDrop: ["ALL"], LogConfig: { Type: "none" }, ...access },
      },
    });
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const socket = addAbortSignal(AbortSignal.any([timeout, ...(signal ? [signal] : [])]), await engine.attach(Id));
      // Its errors surface where it is read.
      socket.on("error", () => undefined);
      await engine.call("POST", `/containers/${Id}/start`);
      const said = { out: "", error: "" };
      for await (const { isError, bytes } of frames(socket)) said[isError ? "error" : "out"] += bytes.toString();
      const { StatusCode } = await engine.call<{ StatusCode: number }>("POST", `/containers/${Id}/wait`);
      if (StatusCode !== 0)
        throw new StackError(`A helper container of ours exited with code ${StatusCode}: ${said.error.trim()}`);
      return said.out;
    } catch (cause) {
      signal?.throwIfAborted();
      if (!timeout.aborted) throw cause;
      throw new StackError(`A helper container of ours did not finish in ${formatDuration(timeoutMs / 1000)}.`, {
        cause,
      });
    } finally {
      await engine.call("DELETE", `/containers/${Id}`, { query: { force: true } }).catch(unlessStatus(404, 409));
    }
  };
}
