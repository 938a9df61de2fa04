import { sameJson, type Json } from "@/lib/contract/json";
import type { Review } from "@/lib/contract/review";
import { holdsMask, MASK_CHARACTER } from "@/lib/contract/secret";
import type { Judgement } from "@/lib/core/case";
import type { Store } from "../db/connection";
import { readRecords } from "../executions/read-records";
import { invalidAt } from "../validate";
import { readMask } from "./read-masks";

export async function readShownJudgement(store: Store, id: string, judgement: number): Promise<Judgement | undefined> {
  const shown = (await readRecords(store, id)).find(({ judged, row }) => judged && row.judgement === judgement);
  return shown?.judged?.judgement;
}

/** A reviewer sends values back as they were shown. A mask stands for what it covered, and never runs as a value. */
export async function unmaskReview(store: Store, id: string, review: Review): Promise<Review> {
  const { answers = [], approvals = [] } = review;
  const mask = JSON.stringify([answers, approvals]).includes(MASK_CHARACTER) ? await readMask(store, id) : null;
  if (!mask) return review;
  const shown = await readShownJudgement(store, id, review.judgement);
  const slots = new Map(shown?.slots.map((slot) => [slot.id, slot]));
  const behind = (sent: Json, values: (Json | undefined)[]): Json[] =>
    values.filter((value) => value !== undefined).filter((value) => sameJson(mask.value(value), sent));

  const unmasked = answers.map((answer, position) => {
    if (!("value" in answer)) return answer;
    const slot = slots.get(answer.slot);
    const offered = answer.picked ? (slot?.candidates ?? []).map(({ value }) => value) : [slot?.value ?? slot?.draft];
    const [value, another] = behind(answer.value, offered);
    if (value !== undefined && another === undefined) return { ...answer, value };
    if (!holdsMask(answer.value)) return answer;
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
      const [meant = value] = behind(value, [answered.get(slot), slots.get(slot)?.value]);
      return { slot, value: meant };
    }),
  };
}
