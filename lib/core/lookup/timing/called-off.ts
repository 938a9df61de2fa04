import type { ConversationIndex } from "../index-conversation";
import type { Passage } from "../text/passage";

const CLAUSE_START = "(?:^|[,.!] )(?:(?:please|actually|oh|no|just|nee) )*";
const CLAUSE_END = "(?: (?:please|after all|then))?(?:[,.!]|$)";
const REFUSALS = [
  "cancel|abort|leave it|not any ?more|(?<=no,? )that(?:'s| is) (?:wrong|not (?:right|correct))|forget (?:about )?(?:it|that)|(?:i|i've|i have) changed my mind",
  "(?:don't|do not)(?: (?!forget|worry|wait|delay|mind)\\w+(?: (?:it|that|this|them|him|her|anything|the \\w+))?)?",
  "annuleer|niet doen|doe (?:het )?(?:maar )?niet|vergeet het(?: maar)?|ik heb me bedacht",
];
const REFUSAL = new RegExp(`${CLAUSE_START}(?:${REFUSALS.join("|")})${CLAUSE_END}`);

const PLAIN_NO = /^(?:no|nope|nee|neen)(?:,? (?:no|nee|thanks|thank you|bedankt|dank je))*[.! ]*$/;
const OFFERS_MORE = /\b(?:else|also|add|any|anything|another|too|nog|ook|toevoegen)\b[^.!?]*\?/;

/** Whether a message of the user's calls off what they asked before. A no to "anything else?" does not. */
export function callsOff({ text, origin }: Passage, index: ConversationIndex): boolean {
  const opening = text.slice(0, 400);
  // In "yes, cancel" that is the very thing to be done.
  if (/^(?:yes|ja)\b(?!,? (?:but|maar)\b)/.test(opening)) return false;
  if (!PLAIN_NO.test(opening)) return REFUSAL.test(opening);
  const question = index.assistant().passages.findLast((asked) => asked.origin.position < origin.position);
  return !OFFERS_MORE.test(question?.text.slice(-200) ?? "");
}
