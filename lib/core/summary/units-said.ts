import { LANGUAGES } from "../languages/languages";
import type { ConversationIndex } from "../lookup/index-conversation";
import { keyOfNumeral, shiftKey } from "../lookup/numbers/decimal";
import { readNumbers } from "../lookup/numbers/read-numbers";
import type { Unit } from "../lookup/numbers/units";
import { MOST_PLACES } from "../lookup/text/text-index";
import { rememberInJudgement } from "../remember";

/** Plain pounds may be a weight. */
export function isSurelyCurrency({ name }: Unit, words: string): boolean {
  return name !== "gbp" || /£|gbp|sterling/.test(words);
}

const summariesIn = rememberInJudgement(
  ({ conversation }: ConversationIndex) =>
    new Set(
      conversation.flatMap((block, position) =>
        block.kind === "assistant" && LANGUAGES.some(({ summary }) => block.text.includes(summary.opening))
          ? position
          : [],
      ),
    ),
);

/**
 * Each time that the user wrote an amount, with its unit if it had one. What they wrote after a summary gave it is left
 * out: a yes that names the currency would otherwise change the summary that it answers.
 */
export function unitsSaid(
  amount: string,
  inCents: boolean,
  index: ConversationIndex,
): { unit: Unit | undefined; words: string }[] {
  const key = shiftKey(keyOfNumeral(amount) ?? "0", inCents ? -2 : 0);
  const said = index.user().read(readNumbers).get(key)?.slice(-MOST_PLACES) ?? [];
  const summaries = summariesIn(index);
  const repeated = said.length > 0 && summaries.size > 0 ? index.assistant().read(readNumbers) : undefined;
  const until = [key, keyOfNumeral(amount) ?? key]
    .flatMap((each) => repeated?.get(each) ?? [])
    .map(({ passage }) => passage.origin.position)
    .reduce((first, position) => (summaries.has(position) ? Math.min(first, position) : first), Infinity);
  return said
    .filter(({ passage, unit }) => passage.origin.position < until && unit?.name !== "cent")
    .map(({ passage, unit, reach }) => ({ unit, words: passage.text.slice(reach.start, reach.end) }));
}
