// A record is weighed by its first values. The user may have picked one by a later value.
import type { Json } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import type { ConversationIndex } from "../index-conversation";
import { findPhrase } from "../text/find-phrase";
import { remembered } from "../text/lazy";
import { isListed } from "../text/tell-language";
import type { Listing, Member } from "./listing";
import { fieldsOf, mayBeCut } from "./record-fields";
import { recordOfMember } from "./record-of";
import { LONGEST_TRAIT } from "./traits";

const SHORTEST = 3;

/** A very short value or a common word may be in the user's words by chance. */
function isTelling(text: string): boolean {
  return text.length >= SHORTEST && text.length <= LONGEST_TRAIT && !isListed(text.toLowerCase());
}

function textsIn(value: Json, texts = new Set<string>()): Set<string> {
  if (typeof value === "string" || typeof value === "number") texts.add(String(value));
  else if (typeof value === "object" && value !== null) for (const child of Object.values(value)) textsIn(child, texts);
  return texts;
}

/** The values of a list's records that the user has written, and that lie beyond those that are weighed. */
const spokenBeyond = rememberInJudgement((index: ConversationIndex) =>
  remembered((members: Member[]): string[] => {
    const beyond = new Set<string>();
    for (const record of members.map((member) => recordOfMember(member, index)).filter(mayBeCut)) {
      const weighed = new Set(fieldsOf(record).map(({ value }) => String(value)));
      for (const text of textsIn(record)) if (!weighed.has(text)) beyond.add(text);
    }
    return [...beyond].filter((text) => isTelling(text) && findPhrase(index.user(), text).length > 0);
  }),
);

/** Whether the user names such a value of another record, which the draft's own lacks. */
export function namesUnweighedValue({ own, members }: Listing, index: ConversationIndex): boolean {
  const spoken = spokenBeyond(index)(members);
  const ownTexts = spoken.length > 0 ? textsIn(recordOfMember(own, index)) : null;
  return spoken.some((text) => !ownTexts?.has(text));
}
