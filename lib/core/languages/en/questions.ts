import type { QuestionWords } from "../topics/questions";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** A name that does not fit after "the". */
const NO_NOUN =
  /^(?:to|from|for|by|at|in|on|with|since|until|before|after|when|where|who|what|how|is|has|an?|your|\S)(?: |$)| (?:to|by|at|on)$/i;

const inSentence = (field: string): string => field.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

export const questions: QuestionWords = {
  intent: {
    "intent:tool": "What exactly should happen?",
    "intent:action": "What would you like to have done?",
    "intent:timing": "Should this happen now, or at a later time? If later, when?",
    "intent:stop": "Do you still want this to go ahead?",
  },
  value: (field, row) =>
    `Could you tell me ${NO_NOUN.test(field) ? `what goes under “${field}”` : `the ${inSentence(field)}`}${row}?`,
  yesOrNo: (field, row) => `${field}${row}: yes or no?`,
  which: (field, row) => `Which ${NO_NOUN.test(field) ? "one" : inSentence(field)} do you mean${row}?`,
  row: (name) => ` for ${name}`,
  position: (position) => (position > ORDINALS.length ? `number ${position}` : `the ${ORDINALS[position - 1]} one`),
  unnamed: "Which other details should go with this?",
  condition: (text) => `Is this the case: “${text}”?`,
  anyCondition: "Is there a condition that must be met first, and is it met?",
  thisAction: "this action",
};
