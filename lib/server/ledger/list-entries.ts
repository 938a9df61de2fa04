import type { Actor } from "@/lib/contract/history";
import type { Entry, EntryPage, EntryQuery } from "@/lib/contract/ledger";
import type { App } from "../app";
import { hashRecord } from "./hashes";
import { readLinks, type Link } from "./read-chain";

function viewEntry({ seq, at, kind, subject, hash, recordHash, salt, content }: Link): Entry {
  const intact = content !== null && hashRecord(salt ?? "", content) === recordHash;
  const actor = intact ? (JSON.parse(content) as { actor: Actor }).actor : null;
  return { seq, at, kind, subject, hash, actor, erased: content === null };
}

/** Newest first. */
export async function listEntries(app: App, { limit, cursor }: EntryQuery): Promise<EntryPage> {
  const where = { seq: { lt: cursor === undefined ? undefined : Number(cursor) } };
  const links = await readLinks(app.db, { where, orderBy: { seq: "desc" }, take: limit + 1 });
  const items = links.slice(0, limit).map(viewEntry);
  return { items, nextCursor: links.length > limit ? String(items.at(-1)?.seq) : null };
}
