import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { isNegated } from "../doubt/negation";
import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { stem, stemsOfName } from "../text/names";
import { textAfter } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { patternFor } from "../text/role-words";
import type { TextIndex } from "../text/text-index";

const requestsIn = patternFor(({ erase, all, determiners }) =>
  wholeWords(`${erase}(?: ${all}| ${determiners}){0,3}`, "g"),
);

function sentencesOf(description: string): string[] {
  return foldValue(description.slice(0, 1000)).split(/[.;] /);
}

function descriptionSaysSo(value: Json, field: Field, toolDescription: string): boolean {
  const [own, tools] = [sentencesOf(field.description), sentencesOf(toolDescription)];
  const isAboutIt = (sentence: string): boolean =>
    value === null
      ? /\bnull\b/.test(sentence)
      : fieldWords.hold("empty", sentence.replace(/\bnull\b/g, "")) || /\[\]|""|''/.test(sentence);
  const said = [...own, ...tools].filter(isAboutIt);
  // "Labels to remove" says nothing of what an empty list does.
  if (said.some((sentence) => fieldWords.hold("removes", sentence))) return true;
  if (said.some((sentence) => fieldWords.hold("keeps", sentence))) return false;
  // Strict mode writes null for each field that is left out, so the tool's general words are not enough for it.
  return [...own, ...(value === null ? [] : tools)].some((sentence) => fieldWords.hold("replaces", sentence));
}

/** "Remove all the labels", "no due date", or a verb that names the field itself: "unassign it". */
function isAskedFor(field: Field, user: TextIndex): boolean {
  const stems = stemsOfName(field.name).filter((word) => word.length > 2);
  return user.passages.some((passage) =>
    matchesOf(requestsIn(passage), passage.text).some((match) => {
      const request = { ...spanOf(match), passage };
      const next = stem(/^ (\p{L}+)/u.exec(textAfter(request, 40))?.[1] ?? "");
      const namesField = stems.some((own) => own === next || (own.length > 5 && match[0].includes(own.slice(0, 6))));
      return namesField && !isNegated(request);
    }),
  );
}

/** Whether an empty value would erase what is stored, by the descriptions, without the user's having asked for that. */
export function erasesUnasked(value: Json, field: Field, toolDescription: string, user: () => TextIndex): boolean {
  return descriptionSaysSo(value, field, toolDescription) && !isAskedFor(field, user());
}
