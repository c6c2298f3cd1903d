/**
 * The Mann-Kendall test. `lead` is the pairs that rise less the pairs that fall, and `chance` is the share of all orders
 * of the same values with a lead as large either way. It is exact, because the usual normal approximation is poor for
 * a handful of runs whose scores mostly repeat.
 */
export function mannKendall(values: readonly number[]): { lead: number; chance: number } {
  let lead = 0;
  for (const [index, earlier] of values.entries()) {
    for (const later of values.slice(index + 1)) lead += Math.sign(later - earlier);
  }
  const orders = ordersByFalls(values);
  const unequalPairs = orders.length - 1;
  const asLarge = orders.filter((_, falls) => Math.abs(unequalPairs - 2 * falls) >= Math.abs(lead));
  return { lead, chance: Number(total(asLarge)) / Number(total(orders)) };
}

/** How many distinct orders have 0, 1, 2... falling pairs: the coefficients of the q-multinomial of the ties. */
function ordersByFalls(values: readonly number[]): bigint[] {
  const copies = new Map<number, number>();
  let orders = [1n];
  for (const [index, value] of values.entries()) {
    const [placed, copy] = [index + 1, (copies.get(value) ?? 0) + 1];
    copies.set(value, copy);
    // Each value multiplies the polynomial by (1 - q^placed) / (1 - q^copy), and the division leaves nothing over.
    const next: bigint[] = [];
    for (let falls = 0; falls < orders.length + placed - copy; falls++) {
      next.push((orders[falls] ?? 0n) - (orders[falls - placed] ?? 0n) + (next[falls - copy] ?? 0n));
    }
    orders = next;
  }
  return orders;
}

function total(counts: bigint[]): bigint {
  return counts.reduce((sum, count) => sum + count, 0n);
}
