import type { SearchValue } from "@/lib/core/lookup/search-value";
import { LIST_ITEM } from "@/lib/core/pointers";
import { listsWithin } from "../kin";
import type { MixUp } from "./mix-up";
import { isReplacement, replacementOf } from "./other-side";
import { isSubject } from "./subject";

/** The results have an item in another order than the call's, or have its replacement in that order already. */
export const isFromOtherRecord: MixUp = (value, proposed) => {
  const { call, index } = proposed;
  const replacement = replacementOf(value, call);
  if (isReplacement(value) || !(replacement || LIST_ITEM.test(value.pointer))) return false;
  const holds = (whole: SearchValue, part: SearchValue): boolean => listsWithin(whole, part, index);
  const replacements = replacement ? call.filter(({ sought }) => sought.name === replacement.sought.name) : [];
  return call.some((subject) => {
    if (subject === value || !isSubject(subject, proposed) || holds(subject.sought, value.sought)) return false;
    return (
      subject.rivals.some((rival) => holds(rival.sought, value.sought)) ||
      replacements.some(({ sought }) => holds(subject.sought, sought))
    );
  });
};
