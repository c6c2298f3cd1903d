// Apart from the result's schema, so that the command line can check its options without loading zod.
export const FAIL_ON = ["finding", "new-finding", "score", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];
