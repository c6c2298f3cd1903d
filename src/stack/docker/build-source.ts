import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { kindOf } from "./binds.ts";
import { type ComposeBuild, type ComposeService, literal } from "./compose-model.ts";
import type { BuildInput } from "./dockerfile.ts";

const ARCHITECTURES: Record<string, string> = { x64: "amd64", ia32: "386", ppc64: "ppc64le" };

export function dockerfilePath({ context = ".", dockerfile = "Dockerfile" }: ComposeBuild): string {
  return resolve(literal(context), literal(dockerfile));
}

/** The builder fetches such a context, and the Dockerfile with it. */
export function isRemote({ context = ".", dockerfile_inline }: ComposeBuild): boolean {
  return !dockerfile_inline && /^(\w+:\/\/|git@|github\.com\/)/.test(context);
}

/** Empty if it is not here. If it should be, the build will say so. */
export function readDockerfile(build: ComposeBuild): string {
  if (build.dockerfile_inline) return literal(build.dockerfile_inline);
  return kindOf(dockerfilePath(build)) === "file" ? readFileSync(dockerfilePath(build), "utf8") : "";
}

export function buildInput({ build = {}, platform }: ComposeService): BuildInput {
  const native = `linux/${ARCHITECTURES[process.arch] ?? process.arch}`;
  const describe = (prefix: string, name: string): Record<string, string> => {
    const [os = "", arch = "", variant = ""] = name.split("/");
    return { [`${prefix}PLATFORM`]: name, [`${prefix}OS`]: os, [`${prefix}ARCH`]: arch, [`${prefix}VARIANT`]: variant };
  };
  return {
    args: Object.fromEntries(Object.entries(build.args ?? {}).map(([key, value]) => [key, value && literal(value)])),
    defaults: {
      ...describe("BUILD", native),
      ...describe("TARGET", platform ?? native),
      TARGETSTAGE: build.target ?? "default",
    },
    target: build.target,
  };
}
