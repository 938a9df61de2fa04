import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { Channel } from "@/lib/contract/notification";
import type { ChannelRow } from "../../db/rows";
import type { Transaction } from "../../db/write-queue";
import { hashJson } from "../../hashing";
import { appendSettingsEntry } from "../../ledger/append-entry";

let cached: { key: string; channels: ChannelRow[] } | undefined;

/** Every change of a channel moves `head.settings`, so a submission reads no table to learn that there is none. */
export async function channelsOf(tx: Transaction): Promise<ChannelRow[]> {
  const key = tx.head.settings;
  if (cached?.key !== key) cached = { key, channels: await tx.prisma.channel.findMany() };
  return cached.channels;
}

type Columns = Pick<ChannelRow, keyof Channel>;

export function viewChannel({ name, teams, agents }: Columns): Channel {
  return { name, teams: JSON.parse(teams) as string[], agents: JSON.parse(agents) as string[] };
}

/** What is left out stays as it was `before`, so that a client which knows of no limits lifts none. */
export function channelColumns({ name, teams, agents }: Partial<Channel>, before?: Columns | null): Columns {
  const stored = (names: string[] | undefined, old = "[]"): string =>
    names ? JSON.stringify([...new Set(names)]) : old;
  return {
    name: name === undefined ? (before?.name ?? null) : name,
    teams: stored(teams, before?.teams),
    agents: stored(agents, before?.agents),
  };
}

export function versionOf({ name, teams, agents, settings }: ChannelRow): string {
  return hashJson([name, teams, agents, settings]).slice(0, 16);
}

/** `base` is the version that the caller saw. Given that, a colleague's newer change is not undone. */
export function requireVersion(row: ChannelRow | null, base: string | undefined): void {
  if (base === undefined || base === (row ? versionOf(row) : "none")) return;
  throw new ParaafError("stale", "Someone else has changed this channel, so nothing was saved. Open it again.");
}

/** `groups` are those that the call concerns. */
export function hearsOf(channel: ChannelRow, agent: string, groups: readonly string[]): boolean {
  const { teams, agents } = viewChannel(channel);
  const isTheirs = teams.length === 0 || teams.some((team) => groups.includes(team));
  return isTheirs && (agents.length === 0 || agents.includes(agent));
}

/** `destination` is what the ledger may say of where it sends: a host, and nothing that grants access. */
export async function saveChannel(tx: Transaction, actor: Actor, row: ChannelRow, destination: string): Promise<void> {
  await tx.prisma.channel.upsert({ where: { id: row.id }, create: row, update: row });
  const { settings, ...channel } = row;
  await appendSettingsEntry(tx, { kind: "channel.saved", subject: row.id, record: { actor, channel, destination } });
}

/** What it had not yet delivered goes with it. */
export async function removeChannel(tx: Transaction, actor: Actor, id: string): Promise<void> {
  await tx.prisma.channel.delete({ where: { id } });
  await tx.prisma.delivery.deleteMany({ where: { channelId: id } });
  await appendSettingsEntry(tx, { kind: "channel.removed", subject: id, record: { actor } });
}
