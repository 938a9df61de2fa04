import type { Corrections } from "../topics/corrections";

const ENDS = "(?=[.,!]|$)";

export const corrections: Corrections = {
  withdraws: [
    "never ?mind|scra(?:tch|p) that|strike that|forget (?:it|that|about (?:it|that))|ignore that|disregard that",
    `cancel that${ENDS}|don't do (?:it|that)`,
    `(?:don't|do not) (?:pay|send|book|order) (?:it|that|him|her|them|anything)${ENDS}`,
    `(?<=(?:actually|wait|stop)[,.!]? )don't(?: \\w+ (?:it|that))?${ENDS}`,
    // After a request in the same sentence it is the reason: "cancel it, I changed my mind".
    "(?<!(?:(?<!actually|sorry|wait|no),| because) i(?:'ve| have)? )changed my mind",
  ],
  leadIns: ["i|i've|have|oh|no|ok|wait|actually|please|just|sorry"],
  courtesies: ["thanks|please|sorry"],
  corrects: [
    "(?<=^|[.,!?\\n–-] ?|\\b(?:no|but|oh|well|is|it's|i|we) )actually|actually(?= \\W?\\d)|typo|uh|um",
    "(?<=^|\\n)(?:let's do|only|just)(?= \\W?\\d\\S*(?: \\w+)?(?:,? please)?\\W?$)",
    "(?:lower|raise|reduce|increase|move) (?:it|that) to|sorry|oops|whoops|correction|i meant?|make (?:that|it)",
    "change (?:that|it|this|the \\w+) to|should (?:only |just )?(?:be|have been)|let's (?:go with|say)|can we do|go with(?= \\W?\\d)",
    "on reflection|come to think of it|in the end|change of plans?|turns out|h(?:ang|old) on(?=[,.!:])",
    "(?:we're|we are|it's|it is) (?:now )?(?:down|up) to(?= \\d)",
    "i(?:'d| would) prefer|reschedule(?: it| that)? to|wrong \\w+(?=[,.!:])|on second thoughts?|my (?:mistake|bad)",
    "(?<=\\bwas \\W?\\d\\S{0,12}(?: euros?| dollars?| pounds?)?,? )but|or rather|wait(?=[,.!:])",
    "(?<=^|[.,!?\\n-] ?|\\b(?:oh|ah) )(?:no|nope)(?=[,.!:]| wait| i | make| \\W?\\d[\\d.,]*$)",
    "^(?:(?:ok|okay),? )?(?:then|(?:how|what) about)(?= \\S+(?: \\S+)?$)",
    "so (?:please )?(?:only|just)(?= \\W?\\d)|(?:forget|ignore) (?:the above|what i said)",
  ],
  instead: [
    "instead(?! of)|(?:is|works) better",
    "(?<=\\d )(?:(?:will|would) do|(?:is|are) (?:enough|plenty))",
    "rather(?=[.,!]|$)",
  ],
  adds: ["(?:also|another|as well|too)(?! (?:much|late|early|many))"],
  replaces: ["make it|meant?|(?:it|that) to"],
  noValue: ["happen|quick|work|fast|that|this|now|please"],
  noName: ["i|please|thanks|sorry"],
  changes: [
    "chang|mov|reschedul|switch|updat|increas|decreas|rais|lower|reduc|upgrad|downgrad|push|postpon|shift|bump",
  ],
  changeIt: ["(?:change|switch|update|upgrade|downgrade)(?: (?!flight|trip|train)\\S+){0,4}|moved"],
  renames: ["rename"],
  into: ["to"],
  onlyInto: [],
};
