import { median } from "simple-statistics";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

/** The median for each subject. Subjects take turns, each going first in turn, so that noise falls on all alike. */
export async function interleaved<Subject>(
  subjects: Subject[],
  measure: (subject: Subject) => Promise<number>,
  rounds = ROUNDS,
): Promise<number[]> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (let turn = 0; turn < subjects.length; turn += 1) {
      const index = (round + turn) % subjects.length;
      samples[index]!.push(await measure(subjects[index]!));
    }
  }
  return samples.map((values) => median(values));
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints a Markdown table's first two lines. */
export function printHeader(...cells: string[]): void {
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
