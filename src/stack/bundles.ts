import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file is two folders deep both as source and inside a bundle. The path is built at run time, or the bundler would copy the file. */
export function packagePath(...parts: string[]): string {
  return [dirname(fileURLToPath(import.meta.url)), "..", "..", ...parts].reduce((path, part) => join(path, part));
}

export function bundlePath(name: "hub" | "cli"): string {
  return packagePath("dist", name, "index.js");
}
