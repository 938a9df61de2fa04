import { findPhrase } from "../text/find-phrase";
import { textAfter, textBefore } from "../text/passage";
import { toMention, type Spelling } from "./spelling";

const FORMULA = /^[\w\s.()+\-*/^]{3,200}$/;
const POWER = /(?<=[\w)]) ?(?:\*\*|\^) ?(?=[\w(])/g;

/** A formula with a power in it, with `^` or `**` and with or without spaces. It must not be part of a longer one. */
export const formula: Spelling = (sought, texts) => {
  if (sought.caseMatters || !/[*^]/.test(sought.text) || !FORMULA.test(sought.text) || sought.text.search(POWER) < 0)
    return null;
  const spacings = [sought.text, ...["$1", " $1 "].map((sign) => sought.text.replace(/(?<=\S) ?([-+]) ?/g, sign))];
  return [...new Set(spacings.flatMap((text) => ["^", "**"].map((power) => text.replace(POWER, power))))]
    .flatMap((text) => findPhrase(texts, text))
    .filter((place) => !/[-+*/^] ?$/.test(textBefore(place, 2)) && !/^ ?[-+*/^]/.test(textAfter(place, 2)))
    .map((place) => toMention(place, sought.text));
};
