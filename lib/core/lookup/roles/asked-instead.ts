import type { Warning } from "@/lib/contract/slot";
import { rememberInJudgement } from "@/lib/core/remember";
import { asksForOldValue } from "../doubt/old-value";
import { locationOf, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import type { Around, Held } from "./held";
import { wasAgreedTo } from "./proposals";
import type { Said } from "./rivals-at";

/** Finds the value that the user asked for in the place of one mention. */
export type AskedInstead = (said: Said, around: Around) => Place | "unread" | undefined;

// Beyond so many characters, or clauses to weigh, a search gives "unread".
export const MOST_READ = 400_000;
export const MOST_WEIGHED = 100;

export const isTooLongToWeigh = rememberInJudgement(
  ({ passages }: TextIndex): boolean => passages.reduce((length, { text }) => length + text.length, 0) > MOST_READ,
);

/** An older mention is not taken for the request. */
export const MOST_MENTIONS = 4;

/** A value is in doubt if another was asked for wherever it is mentioned, and the user has not agreed to it since. */
export function doubtOfEvery(askedInstead: AskedInstead, value: Held, around: Around): Warning | null {
  if (asksForOldValue(value.sought)) return null;
  let asked: ReturnType<AskedInstead>;
  for (const mention of value.mentions.slice(0, MOST_MENTIONS)) {
    asked = askedInstead({ value, mention }, around);
    if (!asked) return null;
  }
  if (!asked) return null;
  // "Ah right. Give it to Ida then" opens as a yes does.
  const isInReply = asked !== "unread" && asked.passage === around.index.user().passages.at(-1);
  if (!isInReply && wasAgreedTo(value, around)) return null;
  return asked === "unread" ? warn("unread") : warn("other_role", undefined, locationOf(asked));
}
