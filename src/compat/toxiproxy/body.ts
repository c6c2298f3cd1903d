import { z } from "zod";
import { messageOf } from "../../core/errors.ts";
import { ApiError } from "./api-error.ts";

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badBody(messageOf(error));
  }
}

export function parseBody<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw badBody(
    parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; "),
  );
}

export function badBody(detail: string): ApiError {
  return new ApiError(400, `bad request body: ${detail}`);
}

/** An object as Go decodes it, which clients rely on: keys in any case, null as absent, and unknown keys ignored. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Partial<z.infer<z.ZodObject<Shape>>>> {
  const normalise = (value: unknown): unknown => {
    if (value === null || value === undefined) return {};
    if (typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, field]) => (field === null ? [] : [[key.toLowerCase(), field]])),
    );
  };
  return z.preprocess(normalise, z.object(shape).partial()) as z.ZodType<Partial<z.infer<z.ZodObject<Shape>>>>;
}
