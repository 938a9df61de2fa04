import { hasRecords } from "@/lib/core/lookup/records/record-of";
import type { SearchValue } from "@/lib/core/lookup/search-value";
import { LIST_ITEM } from "@/lib/core/pointers";
import { isIdentifier } from "../named-rivals";
import type { Proposed, ReadBack } from "./mix-up";

/** A tool acts on an id sooner than on a path, and on a path sooner than on an address. */
function rankOf(sought: SearchValue): number {
  if (!isIdentifier(sought)) return 0;
  return sought.text.includes("@") ? 1 : hasRecords(sought) ? 3 : 2;
}

/** The tool is named for its field, as `cancel_order` is, or no other field is as likely to be meant. */
function isActedOn({ sought }: ReadBack, { call, terms }: Proposed): boolean {
  if (!isIdentifier(sought)) return false;
  return (
    sought.stems.some((word) => terms.stems.includes(word)) ||
    !call.some((other) => other.sought.name !== sought.name && rankOf(other.sought) >= rankOf(sought))
  );
}

/** The id of the one thing that the tool acts on. */
export function isSubject(value: ReadBack, proposed: Proposed): boolean {
  return value.pointer.lastIndexOf("/") === 0 && isActedOn(value, proposed);
}

/** One of the things that the tool acts on all at once, as in `close_tickets`. */
export function isOneOfSubjects(value: ReadBack, proposed: Proposed): boolean {
  const isInPlainList = LIST_ITEM.test(value.pointer) && value.pointer.split("/").length === 3;
  return isInPlainList && !proposed.call.some((other) => isSubject(other, proposed)) && isActedOn(value, proposed);
}
