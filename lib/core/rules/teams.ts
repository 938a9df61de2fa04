import { withVerb, type Applying } from "./applying-rules";

/** The groups that own a call. A rule whose scope cannot be told hides it from the others, but adds to no sure owner. */
export function teamsAmong(rules: readonly Applying[]): string[] {
  const owning = withVerb(rules, "team");
  const certain = owning.filter(({ sure }) => sure);
  return [...new Set((certain.length > 0 ? certain : owning).map(({ group }) => group))].sort();
}
