import { z } from "zod";
import { DURATION_HINT, parseDuration } from "../core/duration.ts";

const DAY_S = 86_400;

/** People write `8080` for "8080". */
export const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
export const name = text.pipe(z.string().trim().min(1, "may not be empty."));
export const identifier = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "a value's name has only letters, digits and _, and does not start with a digit.");

/** And "200" for 200. */
export function number(least: number, most: number, whole: boolean): z.ZodType<number, number | string> {
  const rule = `expected ${whole ? "a whole number" : "a number"} from ${least} to ${most}.`;
  return z
    .union([z.number(), z.string()])
    .transform((value) => (typeof value === "string" && value.trim() === "" ? NaN : Number(value)))
    .refine((value) => value >= least && value <= most && (!whole || Number.isInteger(value)), rule);
}

export function duration(least: number): z.ZodType<number, number | string> {
  return z
    .union([z.number(), z.string()])
    .transform((value) => parseDuration(value) ?? NaN)
    .refine(
      (seconds) => seconds >= least && seconds <= DAY_S,
      `expected ${DURATION_HINT}, ${least > 0 ? "above zero and " : ""}a day at most.`,
    );
}

/** And one item for a list of one. */
export function list<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[], z.input<T> | z.input<T>[]> {
  return z.union([z.array(item), item.transform((only) => [only])]);
}
