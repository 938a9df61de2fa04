import { percentile } from "./load";

const WARM_UP_ROUNDS = 4;
const ROUNDS = 12;

/** Each side gives its requests a second. They take short turns, so that a slow spell of the machine hits all. */
export async function takeTurns<Side extends string>(sides: Record<Side, () => Promise<number>>) {
  const all: Record<string, number>[] = [];
  while (all.length < WARM_UP_ROUNDS + ROUNDS) {
    const round: Record<string, number> = {};
    for (const [side, run] of Object.entries<() => Promise<number>>(sides)) round[side] = await run();
    all.push(round);
  }
  const rounds = all.slice(WARM_UP_ROUNDS);
  const rateOf = (side: Side) =>
    percentile(
      rounds.map((round) => round[side]!),
      0.5,
    ).toFixed(0);
  return (ours: Side, theirs: Side) => {
    const ratios = rounds.map((round) => round[ours]! / round[theirs]!);
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percentile(ratios, share).toFixed(2));
    const rates = `${rateOf(ours)} against ${rateOf(theirs)} a second`;
    return { ratio: percentile(ratios, 0.5), result: `${median} times (quartiles ${low} and ${high}; ${rates})` };
  };
}
