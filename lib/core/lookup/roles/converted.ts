import type { ConversationIndex } from "../index-conversation";
import { valuesBeside } from "../results/about-call";
import type { SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { inUnitBeside, inWholeTokens } from "./other-unit";
import { inUsersZone } from "./other-zone";

/** A value that its field wants in another zone or scale is sought as the user would have given it. */
export function asTheUserGaveThem(
  soughts: ReadonlyMap<string, SearchValue>,
  index: ConversationIndex,
): Map<string, SearchValue> {
  const besideOf = valuesBeside(soughts);
  return new Map(
    [...soughts].map(([slot, sought]) => {
      const beside = besideOf(slot);
      const forms = [
        ...inWholeTokens(sought),
        ...inUnitBeside(sought, beside, index),
        ...inUsersZone(sought, beside, index),
      ];
      return [slot, forms.find((form) => findMentions(form, index.user()).length > 0) ?? sought];
    }),
  );
}
