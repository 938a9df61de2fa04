import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import { checkArguments, type ArgumentCheck, type ArgumentFault } from "../checklist/check-arguments";
import { fieldAt } from "../checklist/field-at";
import { placesIn, type PlaceAt } from "../checklist/places";
import { editDocument, type Edit } from "../edit-document";
import { lookUpValues } from "../lookup/look-up-values";
import type { SlotToFill } from "../lookup/types";
import { lineageOf, parentOf } from "../pointers";
import { narrowingRules, whitelistOf } from "../rules/whitelist";
import { answeredDraft } from "./answered-draft";
import { checkLinks } from "./check-links";
import type { PreparedCase } from "./prepared-case";
import { checkSize, checkSlotCount } from "./limits";
import { listValues, type Entry } from "./list-values";
import { choosingRules, valueSlot } from "./value-slot";

export interface Values extends Pick<ArgumentCheck, "unchecked" | "notices"> {
  slots: Slot[];
  /** What would run: it holds no value of an unknown slot. */
  arguments: JsonObject;
  /** A fault of the arguments for which no slot can be named. */
  wholeFault: ArgumentFault | undefined;
  placeAt: PlaceAt;
}

/**
 * Looks each value up, and checks the result against the schema with the guesses still in it. With no unknown slot,
 * what was checked is exactly what would run.
 */
export function valueSlots(prepared: PreparedCase): Values {
  const { checklist, draftRules } = prepared;
  const answered = answeredDraft(prepared.facts);
  checkSize(answered.document);
  const draftPlaceAt = placesIn(checklist, answered.document);
  const listed = lookUp(prepared, listValues(prepared, answered, draftPlaceAt), draftPlaceAt);

  const { document } = editDocument(answered.document, listed.flatMap(suppliedValue));
  const placeAt = document === answered.document ? draftPlaceAt : placesIn(checklist, document);
  const { faults, unchecked, notices } = checkArguments(checklist, placeAt);
  const { concerned, wholeFault } = assignFaults(listed, faults);
  checkSlotCount(concerned.length);
  const looked = concerned.map(({ entry, fault }) => valueSlot(entry, placeAt(entry.id), fault, draftRules));
  const slots = checkLinks(looked, prepared);

  const withheld = slots
    .filter(({ state }) => state === "unknown")
    .map(({ id }) => ({ pointer: id, value: placeAt(id).inList ? null : undefined }));
  return { slots, arguments: editDocument(document, withheld).document, wholeFault, unchecked, notices, placeAt };
}

function lookUp({ checklist, draftRules, facts, index }: PreparedCase, entries: Entry[], placeAt: PlaceAt): Entry[] {
  const sought = entries.filter(({ origin }) => origin === "drafted" || origin === "dropped" || origin === "lacking");
  checkSlotCount(sought.length);
  if (sought.length === 0) return entries;
  const edits = facts.approvals.filter(({ kind, voidedAt }) => kind !== "approval" && voidedAt === null);
  const edited = new Set(edits.map(({ slot }) => parentOf(slot)));
  const wanted = sought.map(({ id, origin, guess }): SlotToFill => {
    const citation = facts.citations[id];
    const narrowing = narrowingRules(draftRules, id);
    return {
      slot: id,
      draft: origin === "drafted" ? guess : undefined,
      field: fieldAt(checklist, placeAt(id)),
      unnamedKeys: lineageOf(id)
        .map(placeAt)
        .filter(({ named, inList }) => !named && !inList)
        .map(({ key }) => key),
      ...(citation !== undefined && citation !== "no_result" && { citation }),
      isListEdited: edited.has(parentOf(id)),
      mustBeChosen: choosingRules(draftRules, id).length > 0,
      ...(narrowing.length > 0 && { whitelist: whitelistOf(narrowing) }),
    };
  });
  const findings = lookUpValues(index, wanted, facts);
  // A value that is supplied for a whole object leaves no room for one for a field in it.
  return entries
    .filter(({ id }) => !lineageOf(parentOf(id)).some((above) => findings.get(above)?.hit))
    .map((entry) => ({ finding: findings.get(entry.id), ...entry }));
}

function suppliedValue({ id, guess, finding }: Entry): Edit[] {
  const hit = finding?.hit;
  return hit && !sameJson(hit.value, guess) ? [{ pointer: id, value: hit.value }] : [];
}

interface Concerned {
  entry: Entry;
  fault: ArgumentFault | undefined;
}

/** The entries that are slots, each with the fault at, above or inside its value. A missing field gets an entry. */
function assignFaults(
  listed: Entry[],
  faults: ArgumentFault[],
): { concerned: Concerned[]; wholeFault: ArgumentFault | undefined } {
  const entries = new Map(listed.map((entry) => [entry.id, entry]));
  const faultAt = new Map<string, ArgumentFault>();
  for (const fault of faults) {
    const holder = lineageOf(fault.pointer).find((id) => holdsWholeValue(entries.get(id)));
    const id = holder ?? fault.pointer;
    if (!faultAt.has(id)) faultAt.set(id, fault);
    if (fault.missing && !entries.has(id)) entries.set(id, { id, origin: "lacking" });
  }

  const faultOf = (id: string): ArgumentFault | undefined => lineageOf(id).flatMap((at) => faultAt.get(at) ?? [])[0];
  const isSlot = ({ id, origin, guess, finding }: Entry): boolean => {
    if (origin !== "lacking" && origin !== "passed") return true;
    return Boolean(finding?.hit) || (guess === undefined ? faultAt.has(id) : faultOf(id) !== undefined);
  };
  const slots = [...entries.values()].filter(isSlot);
  // An empty object is a leaf only until a field in it has a slot.
  const parents = new Set(slots.flatMap(({ id }) => lineageOf(parentOf(id))));
  const concerned = slots.filter(({ id }) => !parents.has(id)).map((entry) => ({ entry, fault: faultOf(entry.id) }));

  const named = new Set([...parents, ...slots.map(({ id }) => id)]);
  return { concerned, wholeFault: [...faultAt].find(([id]) => !named.has(id))?.[1] };
}

function holdsWholeValue(entry: Entry | undefined): boolean {
  return entry !== undefined && (entry.answer !== undefined || Boolean(entry.finding?.hit));
}
