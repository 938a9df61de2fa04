import { compounds, named, numbered, together } from "../names";
import type { Numbers } from "../topics/numbers";

const UNITS = numbered(1, "one two three four five six seven eight nine");
const TENS = numbered(20, "twenty thirty forty fifty sixty seventy eighty ninety", 10);
const FIRST_NINE = numbered(1, "first second third fourth fifth sixth seventh eighth ninth");
const SCALES = together(numbered(2, "hundred thousand"), numbered(6, "million billion trillion", 3));

const join = (ten: string, unit: string): string[] => [`${ten}-${unit}`, `${ten} ${unit}`, ten + unit];

const DETERMINER = "(?:the|this|that|which|another|any|no|each|every|some|my|your|an?)";
const ADJECTIVE = "(?!for|of|with|and|to|is|in|at|only|just)[a-z-]{1,20}";

export const numbers: Numbers = {
  decimal: null,
  cardinals: together(
    named([0, "zero"]),
    UNITS,
    numbered(10, "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"),
    TENS,
    compounds(TENS, UNITS, join),
  ),
  ordinals: together(
    FIRST_NINE,
    numbered(10, "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"),
    numbered(20, "twentieth thirtieth", 10),
    compounds(numbered(20, "twenty thirty", 10), FIRST_NINE, join),
  ),
  ordinalEndings: ["st|nd|rd|th"],
  scales: SCALES,
  digitScales: together(SCALES, named([3, "grand"], [6, "mln/mil"], [9, "bn"])),
  dozen: ["dozen"],
  joiners: [" and "],
  halves: named([0.5, "half/half a/half an"]),
  andAHalf: [" and a half"],
  point: ["point"],
  minus: ["minus|negative"],
  belowZero: ["minus|min"],
  beforeCents: ["and"],
  afterCents: ["to"],
  articles: [],
  noNumber: ["one(?= (?:second|sec|more time)\\b)"],
  noNumberAlone: [
    `half|(?<=\\b(?:${DETERMINER}(?: ${ADJECTIVE}){0,2}|either|last|next|new|other) )one`,
    "(?<=\\b(?:find|pick|choose|suggest|recommend|have|got|like|good|such)(?: me| us)? )one(?=[.,!?]|$)",
    "one(?= (?:of|that|which|who|with|is|was|i|you|another|way|(?:more )?(?:thing|question|moment|sec))\\b| ?-[a-z])",
  ],
  // "Order" at the start of a request is a verb.
  labels: [
    "invoice|ticket|account|flight|room|option|size|step|seat|gate|page|suite|apt|ending(?: in| with)?|id|code",
    "bus|tram|line|platform|route|version|zip|pin|ref|reference|no\\.|nr\\.?|(?<=\\w )(?<!\\b(?:the|a) )number",
    "(?<=\\b(?:the|my|for|of|on|see|cancel|refund|return|about) )order",
  ],
  streets: ["(?!(?:to|for|on|at|in|of|per)\\b)(?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard|blvd)"],
  inYear: ["in|since"],
  beforeProduct: ["the|an?|new"],
  beforeShop: ["from|at"],
  plurals: ["(?!(?:this|plus|minus|thanks|towards|unless|across|always|pls|\\w+days)\\b)[a-z]{3,}s"],
  theseFew: ["the|these|those|my|both"],
};
