import { createHash } from "node:crypto";
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { readFileSync } from "node:fs";
import type { LinkFault } from "../../core/link-fault.ts";
import { parseHostPort } from "../../core/proxy-address.ts";
import { type Protocol, type ProxyRun, type RunFault, runSchema } from "../../core/proxy-run.ts";
import { suggest } from "../../core/suggest.ts";
import { parseAs, problemsError, readDocument } from "../../config/document.ts";
import type { Path, Problem } from "../../config/problems.ts";

export interface RunFile {
  run: ProxyRun;
  sha256: string;
  /** An error about one value in the file, for what only shows once the run starts. */
  errorAt(path: Path, message: string): Error;
}

const UDP_FAULTS: RunFault["type"][] = ["latency", "jitter", "blackhole", "dns"];

export async function loadRunFile(file: string): Promise<RunFile> {
  const document = readDocument(file);
  const run = parseAs(document, runSchema);
  const problems = [
    ...repeats(
      run.proxies.map(({ name }) => name),
      ["proxies"],
      "name",
    ),
    ...phaseProblems(run),
  ];
  if (problems.length === 0) problems.push(...(await upstreamProblems(run)));
  if (problems.length > 0) throw problemsError(document, problems);
  return {
    run,
    sha256: createHash("sha256").update(readFileSync(file)).digest("hex"),
    errorAt: (path, message) => problemsError(document, [{ path, message }]),
  };
}

/** Two faults have other defaults in a run file, where they must mean what they do in the `fault` tool. */
export function toLinkFault(fault: RunFault): LinkFault {
  if (fault.type === "latency") return { per: "connection", ...fault };
  if (fault.type === "connection-reset") return { upstream: "close", ...fault };
  return fault;
}

function* phaseProblems({ proxies, phases }: ProxyRun): Generator<Problem> {
  const protocols = new Map(proxies.map(({ name, protocol }) => [name, protocol]));
  for (const [phaseIndex, phase] of phases.entries()) {
    const at: Path = ["phases", phaseIndex];
    if (!phase.duration && phaseIndex < phases.length - 1) {
      yield { path: [...at, "duration"], message: "missing. Only the last phase may go without a duration." };
    }
    yield* repeats(
      phase.proxies.map(({ proxy }) => proxy),
      [...at, "proxies"],
      "proxy",
    );
    for (const [index, { proxy, faults }] of phase.proxies.entries()) {
      const protocol = protocols.get(proxy);
      if (protocol) yield* misplacedFaults(faults, protocol, [...at, "proxies", index, "faults"]);
      else
        yield {
          path: [...at, "proxies", index, "proxy"],
          message: `no proxy has this name. ${suggest(proxy, [...protocols.keys()], "Proxies")}`,
        };
    }
  }
}

function misplacedFaults(faults: RunFault[], protocol: Protocol, at: Path): Problem[] {
  return faults.flatMap(({ type }, index) => {
    if (protocol === "tcp" ? type !== "dns" : UDP_FAULTS.includes(type)) return [];
    const remedy =
      protocol === "tcp" ? "Put it on a proxy with protocol: udp." : `Faults for UDP: ${UDP_FAULTS.join(", ")}.`;
    return [
      {
        path: [...at, index, "type"],
        message: `${type} does not work on a ${protocol.toUpperCase()} proxy. ${remedy}`,
      },
    ];
  });
}

function repeats(names: string[], at: Path, key: string): Problem[] {
  return names.flatMap((name, index) =>
    names.indexOf(name) < index
      ? [
          {
            path: [...at, index, key],
            message: `${JSON.stringify(name)} is in this list already. Name each proxy once.`,
          },
        ]
      : [],
  );
}

async function upstreamProblems({ proxies }: ProxyRun): Promise<Problem[]> {
  const problems = proxies.map(async ({ listen, upstream }, index): Promise<Problem[]> => {
    const path: Path = ["proxies", index, "upstream"];
    const [own, { host = upstream, port } = {}] = [parseHostPort(listen), parseHostPort(upstream)];
    const found = await lookup(host, { all: true }).catch(() => undefined);
    if (!found)
      return [
        {
          path,
          message: `${JSON.stringify(host)} does not resolve on this machine. Start it first, or give its address.`,
        },
      ];
    // One caller would set off a chain of connections that ends only when the descriptors run out.
    const loops = own !== undefined && own.port === port && found.some((address) => reaches(address, own.host));
    return loops
      ? [{ path, message: "this is the proxy's own address, so it would call itself. Give listen another port." }]
      : [];
  });
  return (await Promise.all(problems)).flat();
}

function reaches({ address, family }: LookupAddress, listenHost: string): boolean {
  const isLoopback = address.startsWith("127.") || address === "::1";
  return address === listenHost || (isLoopback && (listenHost === "::" || (listenHost === "0.0.0.0" && family === 4)));
}
