import { readEntry, type EntryFault } from "@/components/inputs/read-entry";
import type { Form } from "@/lib/contract/form";
import { childPointer } from "@/lib/contract/pointer";
import type { Review } from "@/lib/contract/review";
import { listsOf } from "../slots/lists";
import { goesWithRow, isTyped, type Entries, type Unsent } from "./unsent";

export type Answer = NonNullable<Review["answers"]>[number];

export interface Gathered {
  /** `place` is where the person gave it: a slot, or the list that gains or loses a row. */
  answers: { place: string; answer: Answer }[];
  /** `at` points to the field or row with the fault. */
  faults: { place: string; fault: EntryFault; at: string }[];
  /** The entries that belong to the case as it is now, empty ones too. */
  live: Entries;
}

/** Turns what a person has put in for a case into the answers of one review. */
export function gatherAnswers(form: Form, entries: Entries, locale: string): Gathered {
  const slots = new Set([...form.execution.slots.map(({ id }) => id), ...form.omitted.map(({ slot }) => slot)]);
  const lists = listsOf(form);
  const live = new Map<string, Unsent>();
  const gathered: Gathered = { answers: [], faults: [], live };

  for (const [id, entry] of entries) {
    const length = lists.get(id)?.length;
    const place = slots.has(id) || length !== undefined ? id : id.replace(/\/\d+$/, "");
    if (!slots.has(place) && !lists.has(place)) continue;
    if (place !== id && entry.kind !== "omit") continue;
    live.set(id, entry);
    if (goesWithRow(entries, id)) continue;

    const add = (answer: Answer): void => void gathered.answers.push({ place, answer });
    if (entry.kind === "omit") add({ slot: id, omit: true });
    else if (!isTyped(entry)) add({ slot: id, value: entry.value, ...(entry.kind === "pick" && { picked: true }) });
    else {
      const reading = readEntry(entry, locale);
      if (reading === null) continue;
      if ("fault" in reading) {
        const at = (reading.at ?? "").replace(/^\/(\d+)/, (_, row: string) => `/${Number(row) + (length ?? 0)}`);
        gathered.faults.push({ place, fault: reading.fault, at: id + at });
      } else if (length === undefined || !Array.isArray(reading.value)) add({ slot: id, value: reading.value });
      else reading.value.forEach((value, index) => add({ slot: childPointer(id, length + index), value }));
    }
  }
  return gathered;
}
