/** Rounded to the digits that a double holds, so that 0.1 and 0.2 make 0.3. */
export function total(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => Number((sum + amount).toPrecision(15)), 0);
}
