import type { Store } from "../db/connection";
import type { Link } from "../ledger/read-chain";
import { viewPreset } from "../presets/view-preset";
import { maskPreset } from "./mask-preset";
import { readMasks } from "./read-masks";
import { secretSettingsOf } from "./secrecy";

/** A record that is masked no longer matches its hash, so one with a secret is served whole or not at all. */
export async function entriesWithSecrets(store: Store, links: readonly Link[]): Promise<Set<number>> {
  if (!(await secretSettingsOf(store))) return new Set();
  const subjects = (noun: string): string[] => [
    ...new Set(links.filter(({ kind }) => kind.startsWith(`${noun}.`)).map(({ subject }) => subject)),
  ];
  const masks = await readMasks(store, subjects("execution"));
  const presets = new Set<string>();
  for (const row of await store.prisma.preset.findMany({ where: { id: { in: subjects("preset") } } })) {
    const preset = viewPreset(row);
    if ((await maskPreset(store, preset)) !== preset) presets.add(row.id);
  }
  const holdsSecret = ({ subject, content }: Link): boolean =>
    content !== null && (presets.has(subject) || (masks.get(subject)?.mask?.text(content) ?? content) !== content);
  return new Set(links.filter(holdsSecret).map(({ seq }) => seq));
}
