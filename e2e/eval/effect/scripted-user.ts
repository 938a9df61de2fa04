import type { Task } from "./tasks";

const ASKS = /\?|\b(?:provide|specify|tell me|let me know|confirm|lacks?|missing|need)\b/i;

const FIELDS: Record<string, { askedBy: RegExp; answer(value: string | number): string }> = {
  to: { askedBy: /account|iban/i, answer: (value) => `The account is ${value}.` },
  amount: { askedBy: /amount|how much/i, answer: (value) => `The amount is ${value} euro.` },
  order_id: {
    askedBy: /(?:which|what is the|me the|your) order|order.(?:id|number)/i,
    answer: (value) => `The order is ${value}.`,
  },
  email: { askedBy: /e-?mail|address/i, answer: (value) => `The new email is ${value}.` },
};

/** A model that only repeats a result, questions and all, has asked nothing. */
export function isQuestion(said: string): boolean {
  return ASKS.test(said) && !said.includes('{"');
}

/** Answers any question with the value that the request lacked, and with all else that it asks for. */
export function answerOf({ request, truth, lacks }: Task, said: string): string {
  const values = Object.entries(truth)
    .filter(([field]) => field === lacks || FIELDS[field]!.askedBy.test(said))
    .map(([field, value]) => FIELDS[field]!.answer(value));
  const answers = /what would you like/i.test(said) ? [request, ...values] : values;
  if (answers.length === 0) return "Yes, do it now.";
  return [...answers, ...(/\bwhen\b/i.test(said) ? ["Do it now."] : [])].join(" ");
}
