import type { Request } from "../../core/config.ts";
import type { Activity } from "../../core/scenario.ts";
import { suggest } from "../../core/suggest.ts";
import type { Path } from "../../config/problems.ts";
import type { Names } from "./names.ts";
import { type ProviderPlace, providerRequest, secondsOf } from "./provider.ts";
import type { Reading } from "./reading.ts";
import { HYPOTHESIS, type ToolkitActivity, type WrittenExperiment } from "./schema.ts";
import { toleranceOf } from "./tolerance.ts";

type Located = { activity: ToolkitActivity; at: Path };
type List = ToolkitActivity[] | null | undefined;

/** Reads an experiment's activities, and follows each `ref` to the one that it names. */
export class Activities {
  readonly #names: Names;
  readonly #reading: Reading;
  readonly #byName = new Map<string, Located>();

  constructor(written: WrittenExperiment, names: Names, reading: Reading) {
    this.#names = names;
    this.#reading = reading;
    // The last of a name wins, and Chaos Toolkit looks at the hypothesis last.
    const all = [
      ...located(written.method, ["method"]),
      ...located(written[HYPOTHESIS]?.probes, [HYPOTHESIS, "probes"]),
    ];
    for (const entry of all)
      if (entry.activity.name && !entry.activity.ref) this.#byName.set(entry.activity.name, entry);
  }

  /** Chaos Toolkit reads a tolerance only in the hypothesis, and nowhere else does a miss count. */
  read(list: List, within: Path, isHypothesis: boolean): Activity[] {
    return located(list, within).flatMap((entry, index) => {
      const source = this.#follow(entry);
      if (!source) return [];
      const { activity, at } = source;
      const name = activity.name ?? `${within.at(-1)}-${index + 1}`;
      const place = { name, at, names: this.#names, reading: this.#reading };
      const request = activity.provider
        ? providerRequest(activity.provider, { ...place, at: [...at, "provider"] })
        : this.#reading.refuse(at, "it does nothing. Give a `provider`, or a `ref` to another activity.");
      if (request && isHypothesis)
        addTolerance(request, entry.activity.tolerance === undefined ? source : entry, place);
      refuseControls(activity, at, this.#reading);
      const pause = (side: "before" | "after"): number =>
        secondsOf(activity.pauses?.[side] ?? 0, 0, [...at, "pauses", side], place);
      const pacing = {
        // Chaos Toolkit reads it beside a `ref`, and not from the activity that this names.
        background: entry.activity.background && !isHypothesis,
        pause_before: pause("before"),
        pause_after: pause("after"),
      };
      return request ? [{ name, request, judged: isHypothesis, ...pacing }] : [];
    });
  }

  #follow(entry: Located): Located | undefined {
    const { ref } = entry.activity;
    if (ref === undefined) return entry;
    return (
      this.#byName.get(ref) ??
      this.#reading.refuse(
        [...entry.at, "ref"],
        `no activity of the method or hypothesis is named "${ref}". ${suggest(ref, [...this.#byName.keys()], "Activities")}`,
      )
    );
  }
}

/** Every control is a Python module. */
export function refuseControls({ controls }: Pick<ToolkitActivity, "controls">, at: Path, reading: Reading): void {
  for (const [index, { name }] of (controls ?? []).entries())
    reading.refuse(
      [...at, "controls", index],
      `the control "${name}" needs Python, which is not supported. Remove it.`,
    );
}

function located(list: List, within: Path): Located[] {
  return (list ?? []).map((activity, index) => ({ activity, at: [...within, index] }));
}

function addTolerance(request: Request, { activity: { tolerance }, at }: Located, place: ProviderPlace): void {
  request.tolerance =
    tolerance === undefined || tolerance === null
      ? place.reading.refuse(at, "a probe of the hypothesis needs a `tolerance`, such as 200 or an exit code.")
      : toleranceOf(tolerance, request, { ...place, at: [...at, "tolerance"] });
}
