// `npm run bench -- NAME...` runs the named suites, or all of them. A suite is a file in suites/ that exports `run`.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { suggest } from "../../src/core/suggest.ts";

interface Suite {
  /** Prints its figures, and says whether every target held. */
  run(): Promise<boolean>;
}

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = wanted.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite called ${JSON.stringify(unknown)}. ${suggest(unknown, suites, "Suites")}`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  const suite = (await import(`./suites/${name}.ts`)) as Suite;
  if (!(await suite.run())) process.exitCode = 1;
}
