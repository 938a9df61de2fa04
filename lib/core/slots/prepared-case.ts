import type { Case } from "../case";
import { readChecklist, UNLISTED, type Checklist } from "../checklist/read-checklist";
import { indexConversation } from "../lookup/index-conversation";
import { isPointer } from "../pointers";
import { withBriefsMarked } from "../request/briefs";
import { applyingRules, withVerb, type Applying } from "../rules/applying-rules";
import { withoutRemovedRows } from "./removed-rows";

/** A case, with what is worked out from it before any slot is looked up. */
export interface PreparedCase extends Case {
  checklist: Checklist;
  index: ReturnType<typeof indexConversation>;
  /** The pointers whose draft the model dropped, by citing "no_result". */
  dropped: readonly string[];
  draftRules: readonly Applying[];
  /** A read has no slots but those that its labels and rules give it. */
  isRead: boolean;
}

export function prepareCase(recorded: Case): PreparedCase {
  const conversation = withBriefsMarked(recorded.conversation, recorded.facts);
  const c = { ...recorded, conversation, facts: withoutRemovedRows(recorded.facts) };
  const { facts, tool } = c;
  const checklist = readChecklist(tool?.definition ?? UNLISTED);
  const dropped = Object.keys(facts.citations).filter((id) => isPointer(id) && facts.citations[id] === "no_result");
  const draftRules = applyingRules("draft", { case: c, args: facts.draft, unknown: dropped });
  return {
    ...c,
    checklist,
    index: indexConversation(c.conversation, facts),
    dropped,
    draftRules,
    isRead: tool !== null && (checklist.readOnly || withVerb(draftRules, "pass").length > 0),
  };
}
