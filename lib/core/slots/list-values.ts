import { isJsonObject, sameJson, type Json } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
import type { Approval } from "../facts";
import { fieldAt } from "../checklist/field-at";
import { lacksLabelledValue, type Place, type PlaceAt } from "../checklist/places";
import { erasesUnasked } from "../lookup/roles/erases";
import type { Finding } from "../lookup/types";
import { covers, isPointer, lineageOf, overlaps } from "../pointers";
import { applyingRules, withVerb } from "../rules/applying-rules";
import { textsOf } from "../schema/keywords";
import type { AnsweredDraft } from "./answered-draft";
import type { PreparedCase } from "./prepared-case";

/** A value slot in the making. */
export interface Entry {
  id: string;
  /**
   * - `drafted`: a leaf of the draft, to be looked up
   * - `empty`: an optional `""`, `[]` or `{}`
   * - `erasing`: an optional empty value or null that erases what is stored, unasked
   * - `dropped`: the model took its draft back
   * - `lacking`: not in the draft, and a slot only if something supplies or requires it
   * - `passed`: no slot but for a fault: an optional null, or an argument of a read
   */
  origin: "answered" | "drafted" | "empty" | "erasing" | "dropped" | "lacking" | "passed";
  guess?: Json;
  answer?: Approval;
  finding?: Finding;
}

/** An entry for each answer, each leaf of the draft, and each field that a preset or a cited pointer may supply. */
export function listValues(prepared: PreparedCase, answered: AnsweredDraft, placeAt: PlaceAt): Entry[] {
  const { draft } = prepared.facts;
  const dropped = new Set(prepared.dropped);
  const isListed = listedBy(prepared, answered);
  const entries = new Map<string, Entry>();

  for (const { pointer, value } of leavesOf(answered.document)) {
    const lineage = lineageOf(pointer);
    const id = lineage.findLast((above) => answered.answers.has(above)) ?? pointer;
    const answer = answered.answers.get(id);
    const guess = valueAt(draft, id);
    if (answer !== undefined) entries.set(id, { id, origin: "answered", answer, guess });
    // Where the two differ, a person's omissions have emptied an object or a list.
    else if (!sameJson(guess, value)) continue;
    else if (lineage.some((above) => dropped.has(above)) && value !== null) entries.set(id, { id, origin: "dropped" });
    else entries.set(id, { id, origin: isListed(placeAt(id)) ? originOf(placeAt(id), prepared) : "passed", guess });
  }

  const settled = new Set([...answered.answers.keys(), ...answered.omitted]);
  for (const id of suppliable(prepared)) {
    if (lineageOf(id).some((above) => settled.has(above))) continue;
    const place = placeAt(id);
    // Strict mode writes null for a field that the model leaves out.
    const isLacking = place.value === undefined ? hasRoom(place) : place.value === null && isOptional(place);
    if (!isLacking || !isListed(place)) continue;
    entries.set(id, { id, origin: "lacking", guess: place.value });
    settled.add(id);
  }
  return [...entries.values()];
}

function originOf(place: Place, { checklist, index, isRead, tool }: PreparedCase): Entry["origin"] {
  if (lacksLabelledValue(place)) return "lacking";
  if (!isOptional(place)) return "drafted";
  const { value = null } = place;
  if (value !== "" && typeof value !== "object") return "drafted";
  const description = tool?.definition.description ?? "";
  if (!isRead && erasesUnasked(value, fieldAt(checklist, place), description, index.user)) return "erasing";
  return value === null ? "passed" : "empty";
}

/** Under a key that the schema does not name, even null says something: `{"id": {"$ne": null}}`. */
function isOptional({ required, inList, named }: Place): boolean {
  return named && !required && !inList;
}

function suppliable({ facts }: PreparedCase): string[] {
  const cited = Object.entries(facts.citations).filter(([, cite]) => cite !== "no_result" && "pointer" in cite);
  const ids = new Set([...facts.presets.map((preset) => preset.slot), ...cited.map(([id]) => id)].filter(isPointer));
  // Outermost first, so that a whole object is met before a field in it.
  return [...ids].filter((id) => id.split("/").length <= LIMITS.depth).sort();
}

/** Supplying a field never adds an item to a list, nor an optional object that would then lack other fields. */
function hasRoom({ parent, named, key }: Place): boolean {
  if (parent === null || !named) return false;
  if (parent.value !== undefined) return isJsonObject(parent.value);
  const needsOthers = [...parent.parts.keys()].some((part) => textsOf(part.required).some((name) => name !== key));
  return (parent.required || !needsOthers) && hasRoom(parent);
}

function listedBy(prepared: PreparedCase, { document }: AnsweredDraft): (place: Place) => boolean {
  if (!prepared.isRead) return () => true;
  const confirming = applyingRules("confirm", { case: prepared, args: document, unknown: prepared.dropped });
  const confirmed = withVerb(confirming, "confirm").flatMap((rule) => rule.pointers);
  const narrowed = withVerb(prepared.draftRules, "sources").flatMap((rule) => rule.pointers);
  const isLabelled = (place: Place | null): boolean =>
    place !== null && (place.confirmed || place.requiredByLabel || isLabelled(place.parent));
  return (place) =>
    isLabelled(place) ||
    confirmed.some((pointer) => covers(pointer, place.pointer)) ||
    narrowed.some((pointer) => overlaps(pointer, place.pointer));
}
