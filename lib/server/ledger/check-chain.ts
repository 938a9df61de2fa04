import type { Checkpoint } from "@/lib/contract/ledger";
import { hashEntry, hashRecord } from "./hashes";
import { Mismatch } from "./mismatch";
import { ERASED, type Link } from "./read-chain";

type Position = Pick<Checkpoint, "seq" | "hash">;

export interface ChainTotals {
  entries: number;
  /** How many of their records are erased. */
  erased: number;
  /** How many a bundle leaves out, if any. */
  withheld?: number;
}

/** Takes the entries in order, and throws a Mismatch at the first fault. */
export interface ChainCheck {
  add: (link: Omit<Link, "seal"> & { withheld?: true }) => void;
  /** The caller has checked the head's signature. */
  end: (head: Position) => ChainTotals;
}

export function nameOf({ seq, kind, subject }: Pick<Link, "seq" | "kind" | "subject">): string {
  return `entry ${seq} (${kind}, ${subject})`;
}

function checkLink(previous: Position, link: Omit<Link, "seal">): void {
  if (link.seq > previous.seq + 1) throw new Mismatch(`Entry ${previous.seq + 1} is missing.`);
  if (link.seq <= previous.seq) throw new Mismatch(`Entry ${link.seq} stands where entry ${previous.seq + 1} should.`);
  if (hashEntry(link) !== link.hash)
    throw new Mismatch(`Entry ${link.seq} was changed: it does not match its hash.`, link.subject);
  if (link.previousHash !== previous.hash) {
    throw new Mismatch(`Entry ${link.seq} does not follow from entry ${previous.seq}: one of the two was replaced.`);
  }
}

/** What a database and a bundle have in common: the links, each record against its hash, and the erasures. */
export function createChainCheck(since?: Position): ChainCheck {
  let last: Position = { seq: 0, hash: "" };
  let erased = 0;
  let withheld = 0;
  /** For each subject, its first blank record that no erasure has accounted for so far. */
  const unaccounted = new Map<string, string>();

  function checkRecord(link: Omit<Link, "seal">): void {
    const { salt, content, subject } = link;
    if (salt === null && content === null) {
      erased += 1;
      if (!unaccounted.has(subject)) unaccounted.set(subject, nameOf(link));
    } else if (salt === null || content === null || hashRecord(salt, content) !== link.recordHash) {
      throw new Mismatch(`The record of ${nameOf(link)} does not match its hash.`, subject);
    } else if (link.kind === ERASED) {
      unaccounted.delete(subject);
    }
  }

  return {
    add(link) {
      checkLink(last, link);
      if (link.withheld && link.content === null) withheld += 1;
      else checkRecord(link);
      if (link.seq === since?.seq && link.hash !== since.hash) {
        throw new Mismatch(`Entry ${link.seq} is not the one in the checkpoint: the history was rewritten.`);
      }
      last = link;
    },
    end(head) {
      if (last.seq < head.seq) throw new Mismatch(`Entry ${last.seq + 1} is missing: the head is at ${head.seq}.`);
      if (last.seq > head.seq) throw beyondHead(head);
      if (last.hash !== head.hash) throw new Mismatch(`Entry ${last.seq} is not the one in the signed head.`);
      for (const [subject, blank] of unaccounted) {
        throw new Mismatch(`The record of ${blank} is blank, and no erasure accounts for it.`, subject);
      }
      if (since && since.seq > last.seq) {
        throw new Mismatch(`Entry ${last.seq + 1} is missing: the checkpoint is at ${since.seq}.`);
      }
      return { entries: last.seq, erased, ...(withheld > 0 && { withheld }) };
    },
  };
}

export function beyondHead(head: Position): Mismatch {
  return new Mismatch(`There is an entry or a record beyond the signed head, which is at ${head.seq}.`);
}
