import type { Candidate } from "@/lib/contract/slot";
import type { ConversationIndex } from "../index-conversation";
import { locationOfNode } from "../results/index-results";
import { shown } from "../warnings";
import { valueOf, type Listing, type Member } from "./listing";
import { fieldsOf } from "./record-fields";
import { recordOfMember } from "./record-of";

// Every judgement is stored, so these bound what a long list adds to it.
const MOST_CANDIDATES = 20;
const MOST_FIELDS = 12;
const LONGEST_VALUE = 200;

/** The first members of a list, with the draft's own and the one that the user seems to mean always among them. */
export function candidatesOf(
  { own, members }: Listing,
  meant: () => Member | undefined,
  index: ConversationIndex,
): Candidate[] {
  const offered = [...new Set([...members, own])].filter((member) => {
    const value = valueOf(member);
    return typeof value !== "object" && String(value).length <= LONGEST_VALUE;
  });
  const first = offered.length > MOST_CANDIDATES ? [own, meant() ?? own] : [];
  const kept = new Set([...new Set([...first, ...offered])].slice(0, MOST_CANDIDATES));
  return offered
    .filter((member) => kept.has(member))
    .map((member) => {
      const fields = fieldsOf(recordOfMember(member, index)).slice(0, MOST_FIELDS);
      const cut = fields.map(({ path, value }) => [shown(path), typeof value === "string" ? shown(value) : value]);
      const location = locationOfNode(member.field, index.conversation);
      return { value: valueOf(member), record: Object.fromEntries(cut), location };
    });
}
