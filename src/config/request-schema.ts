import { z } from "zod";
import { json } from "./numbers.ts";
import { duration, identifier, list, name, number, text } from "./values.ts";

export const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "not a valid header name.");

export const requestSchema = z.strictObject({
  name: name.optional(),
  method: z
    .string()
    .trim()
    .regex(/^[A-Za-z]+$/, "expected an HTTP method such as GET or POST.")
    .toUpperCase()
    .optional(),
  path: z.string().trim().optional(),
  headers: z.record(headerName, text).optional(),
  json: json.optional(),
  form: z.record(z.string(), text).optional(),
  body: text.optional(),
  follow_redirects: z.boolean().optional(),
  expect_status: list(number(100, 599, true)).optional(),
  expect_headers: z.record(z.string(), text).optional(),
  expect_body: list(text).optional(),
  run: z.union([z.string().min(1, "may not be empty."), z.array(text).min(1, "may not be empty.")]).optional(),
  service: name.optional(),
  expect_exit: number(0, 255, true).optional(),
  expect_stdout: text.optional(),
  expect_json: z.record(z.string(), json).optional(),
  capture: z
    .record(
      identifier,
      z.union([name, z.strictObject({ regex: z.string() }).transform(({ regex }) => `regex:${regex}`)]),
    )
    .optional(),
  requires: list(identifier).optional(),
  consumes: list(identifier).optional(),
  eventually: duration(0).optional(),
  timeout: duration(0.001).optional(),
  repeatable: z.boolean().optional(),
  faultable: z.boolean().optional(),
});

export type WrittenRequest = z.output<typeof requestSchema>;
