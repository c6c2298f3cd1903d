export const fixed = process.env.SHOP_FIXED === "1";

/** The Redis set of the orders that are paid for and wait for the worker. */
export const queue = "orders:to-fulfil";
