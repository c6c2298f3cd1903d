// Whether scenarios measure truly: a healthy service, one built to recover in 2 s, and the runbook example.
// BENCH_RUNS sets how many runs the first two get; BENCH_STACKS picks scenarios or weekly-runbook.
import { printHeader, printRow } from "../rounds.ts";
import { eachOf, isChosen, runChaos } from "../stacks.ts";

const RECOVERY = { builtS: 2, mostErrorS: 0.2 };

export async function run(): Promise<boolean> {
  let holds = true;
  if (isChosen("scenarios")) {
    printHeader("Run", "Healthy service", "Its breaches", "Recovery, built to be 2.0 s");
    await eachOf([...Array(Number(process.env.BENCH_RUNS ?? 20)).keys()], async (number) => {
      const flags = ["--scenario", "healthy", "--scenario", "slow to recover"];
      const [healthy, slow] = (await runChaos("test/stacks/scenarios/chaos.yaml", flags)).scenarios;
      const recoveryS = slow?.observed?.recovery_s ?? NaN;
      // A probe with no band cannot deviate, which would prove nothing.
      const isSteady =
        healthy?.observed?.outcome === "unaffected" && healthy.probes.every(({ during }) => during.deviated === false);
      holds &&= isSteady && Math.abs(recoveryS - RECOVERY.builtS) <= RECOVERY.mostErrorS;
      printRow(
        String(number + 1),
        isSteady ? "no deviation" : `NOT SHOWN STEADY (${healthy?.observed?.outcome})`,
        healthy?.probes.map(({ during }) => `${during.breaches} of ${during.samples}`).join(", ") ?? "",
        recoveryS.toFixed(3),
      );
    });
  }
  if (isChosen("weekly-runbook")) {
    const { score, scenarios, duration_s } = await runChaos("examples/weekly-runbook/chaos.yaml", []);
    const passed = scenarios.filter(({ outcome }) => outcome === "passed").length;
    console.log(
      `\nThe runbook example: score ${score}, ${passed} of ${scenarios.length} passed, ${duration_s.toFixed(0)} s`,
    );
    holds &&= score === 5 && passed === scenarios.length;
  }
  return holds;
}
