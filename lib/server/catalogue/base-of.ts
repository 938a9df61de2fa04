import { hashJson } from "../hashing";

/** Names the versions of one provider's tools that are in force, so that a change can say which it was made against. */
export function baseOf(tools: readonly { name: string; version: number }[]): string {
  return hashJson(tools.map(({ name, version }) => `${version} ${name}`).sort());
}
