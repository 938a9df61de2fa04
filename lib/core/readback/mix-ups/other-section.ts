import { hasRecords } from "@/lib/core/lookup/records/record-of";
import { findPhrase } from "@/lib/core/lookup/text/find-phrase";
import { nearness } from "@/lib/core/lookup/text/nearness";
import { listsWithin } from "../kin";
import { lookAlikes } from "../named-rivals";
import { headOf, isElsewhere } from "./heads";
import { othersInField, type MixUp, type Proposed, type ReadBack } from "./mix-up";
import { replacementOf } from "./other-side";
import { isSubject } from "./subject";

/** Two swaps with their ends crossed: the new item follows another item that is given up, and never its own. */
function replacesAnother(value: ReadBack, old: ReadBack, proposed: Proposed): boolean {
  const { call, index } = proposed;
  const wholes = call.filter((other) => isSubject(other, proposed)).flatMap((subject) => [subject, ...subject.rivals]);
  const others = old.rivals.filter((rival) => wholes.some((whole) => listsWithin(whole.sought, rival.sought, index)));
  const heads = [old, ...othersInField(old, call), ...others];
  return heads.length > 1 && isElsewhere(value, old, heads);
}

/** A proposal for two orders, and the call has one order with the other's card. */
function isOfOtherSubject(value: ReadBack, subject: ReadBack, proposed: Proposed): boolean {
  const { index, proposal } = proposed;
  const heads = [subject, ...subject.rivals];
  if (heads.length === 1 || !isElsewhere(value, subject, heads)) return false;
  // The results know better which order an item is in. A card is in the record of every order that it paid for.
  if (value.pointer.lastIndexOf("/") > 0 && listsWithin(subject.sought, value.sought, index)) return false;
  // A text has no known rivals, but each section may give one after the field's name: "reason: ...".
  const { sought, mentions, rivals } = value;
  const isLabelled = !hasRecords(sought) && mentions.every((mention) => nearness(mention, sought.stems) > 0);
  const labels = isLabelled ? findPhrase(proposal, sought.stems.join(" ")) : [];
  const alike = hasRecords(sought) ? [] : lookAlikes(value, proposed);
  return [...rivals.flatMap((rival) => rival.mentions), ...labels, ...alike].some(
    (place) => headOf(place, heads) === subject,
  );
}

export const isInOtherSection: MixUp = (value, proposed) => {
  const old = proposed.call.find((other) => replacementOf(other, proposed.call) === value);
  if (old?.mentions.length) return replacesAnother(value, old, proposed);
  return proposed.call.some(
    (subject) => subject !== value && isSubject(subject, proposed) && isOfOtherSubject(value, subject, proposed),
  );
};
