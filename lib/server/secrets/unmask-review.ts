import { sameJson, type Json } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import { holdsMask, MASK_CHARACTER } from "@/lib/contract/secret";
import type { Slot } from "@/lib/contract/slot";
import type { Judgement } from "@/lib/core/case";
import type { Mask } from "@/lib/core/secrets/mask";
import type { Store } from "../db/connection";
import { readRecords } from "../executions/read-records";
import { invalidAt } from "../validate";
import { numberOffers } from "./number-offers";
import { readMask } from "./read-masks";
import { secretSettingsOf } from "./secrecy";

const NO_MASK: Mask = { text: (text) => text, inPlace: (value) => value, value: (value) => value };

export async function readShownJudgement(store: Store, id: string, judgement: number): Promise<Judgement | undefined> {
  const shown = (await readRecords(store, id)).find(({ judged, row }) => judged && row.judgement === judgement);
  return shown?.judged?.judgement;
}

/** What was shown of a slot as `sent`: its value or guess, or else one of its candidates. */
function shownAs(sent: Json, slot: Slot | undefined, mask: Mask): Json | undefined {
  const own = slot?.value ?? slot?.draft;
  if (own !== undefined && sameJson(mask.value(own), sent)) return own;
  const offered = (slot?.candidates ?? []).map(({ value }) => value);
  const shown = numberOffers(mask, offered);
  const [value, another] = offered.filter((_, position) => sameJson(shown[position], sent));
  return another === undefined ? value : undefined;
}

function bulletsIn(value: Json | undefined): number {
  return JSON.stringify(value ?? null).split(MASK_CHARACTER).length - 1;
}

/** A secret of one character leaves one bullet, which elsewhere is that of a list. */
function keepsMask(sent: Json, slot: Slot | undefined, mask: Mask): boolean {
  const own = slot?.value ?? slot?.draft ?? null;
  return holdsMask(sent) || (bulletsIn(sent) > 0 && bulletsIn(mask.value(own)) > bulletsIn(own));
}

/** A reviewer sends values back as they were shown. A mask stands for what it covered, and never runs as a value. */
export async function unmaskReview(store: Store, id: string, review: Review): Promise<Review> {
  const { answers = [], approvals = [] } = review;
  if (bulletsIn([answers, approvals]) === 0 || !(await secretSettingsOf(store))) return review;
  // The mask may be from another call, or from a rule that has gone since the page was shown.
  const mask = (await readMask(store, id)) ?? NO_MASK;
  const shown = await readShownJudgement(store, id, review.judgement);
  const slots = new Map(shown?.slots.map((slot) => [slot.id, slot]));

  const unmasked = answers.map((answer, position) => {
    if (!("value" in answer)) return answer;
    const slot = slots.get(answer.slot);
    const value = shownAs(answer.value, slot, mask);
    if (value !== undefined) return { ...answer, value };
    if (!keepsMask(answer.value, slot, mask)) return answer;
    throw invalidAt(
      `/answers/${position}`,
      `The answer for ${answer.slot} holds a masked secret. Type the whole value.`,
    );
  });
  const answered = new Map(unmasked.flatMap((answer) => ("value" in answer ? [[answer.slot, answer.value]] : [])));
  return {
    ...review,
    answers: unmasked,
    approvals: approvals.map(({ slot, value }) => {
      const held = [answered.get(slot), slots.get(slot)?.value].filter((each) => each !== undefined);
      return { slot, value: held.find((each) => sameJson(mask.value(each), value)) ?? value };
    }),
  };
}
