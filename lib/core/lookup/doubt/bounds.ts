import type { Sought } from "../sought";
import type { Mention } from "../spellings/spelling";
import { textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";

export type Side = "upper" | "lower";

const BETWEEN = "(?: (?:of|the|about|around|is|de|van))?:? ?[€$£]?";
const NOT_MORE = "(?:not?|n't|niet|nooit|geen|never)(?: \\S+){0,4}";

// The negated forms come first, because they turn the side round.
const BEFORE: [Side, RegExp][] = [
  [
    "upper",
    new RegExp(
      `${NOT_MORE} (?:(?:more|higher|later|greater|longer|meer|hoger|later) (?:than|dan)|over|above|after|exceed(?:ing)?|boven|na)${BETWEEN}$`,
    ),
  ],
  [
    "lower",
    new RegExp(
      `${NOT_MORE} (?:(?:less|fewer|lower|earlier|minder|lager|eerder) (?:than|dan)|under|below|before|onder|voor|vóór)${BETWEEN}$`,
    ),
  ],
  [
    "upper",
    endingIn(
      "(?:at most|at the most|up to|under|below|before|within|until|till|max\\.?|maximum|(?:less|fewer|lower|cheaper|earlier|smaller|shorter) than|(?:limit|cap|capped|budget) (?:of|at|is|van)|" +
        `maximaal|hooguit|hoogstens|ten hoogste|uiterlijk|onder|binnen|vóór|tot|tot en met|(?:minder|lager|goedkoper|eerder) dan)${BETWEEN}`,
    ),
  ],
  [
    "lower",
    endingIn(
      "(?:at least|above|after|exceed(?:s|ing)?|min\\.|minimum|(?:more|greater|higher|later|larger|longer|older) than|" +
        `minimaal|minstens|ten ?minste|boven|na|(?:meer|hoger|later|groter) dan)${BETWEEN}`,
    ),
  ],
  ["upper", /(?:<=?|≤) ?[€$£]?$/],
  ["lower", /(?: >=?|≥) ?[€$£]?$/],
];

const AFTER: [Side, RegExp][] = [
  [
    "upper",
    startingWith(
      "(?:[a-z]+ )?(?:or (?:less|fewer|under|below|lower|earlier|sooner|before)|at (?:the )?(?:most|latest)|is (?:the|my|our|de|het|mijn) (?:limit|max|maximum|budget|limiet)|(?:max|maximum|tops|maximaal)(?=[.,!]|$)|of (?:minder|lager|eerder))",
    ),
  ],
  [
    "lower",
    startingWith(
      "(?:[a-z]+ )?(?:or (?:more|over|above|higher|later|after|better)|and (?:up|above|over)|onwards?|at (?:the )?(?:least|earliest)|minimum(?=[.,!]|$)|of (?:meer|hoger|later))",
    ),
  ],
];

/** What is put off until Monday happens on Monday. */
const PUT_OFF_UNTIL =
  /\b(?:postpone|snooze|defer|delay|put off)\b[^.!?]* (?:until|till) (?:the )?$|\b(?:uit|uitstellen) tot $/;

/** Dutch "voor" is both "before" and "for". */
const PLANNED_FOR = /\b(?:plan|boek|reserveer|reservering|afspraak|tafel|wekker)\b[^.!?]* voor $/;

export function reachOf(mention: Mention): Place {
  return { passage: mention.passage, ...(mention.reach ?? mention) };
}

/** Words that bound one kind of value only: "by Friday" but "multiply by 3", "over 200" but "over 5 years". */
function sideByScale(mention: Mention, before: string): Side | null {
  if (textAfter(mention, 1) === "+") return "lower";
  if (PLANNED_FOR.test(before)) return null;
  if (mention.scale === "time" && /\b(?:voor|vanaf) $/.test(before))
    return before.endsWith("voor ") ? "upper" : "lower";
  if (mention.scale !== "number") return /\bby (?:the )?$/.test(before) ? "upper" : null;
  const { start, end } = reachOf(mention);
  const isPeriod =
    /[a-z]$/.test(mention.passage.text.slice(start, end)) &&
    !/euro|dollar|pound/.test(mention.passage.text.slice(start, end));
  return /(?<!\b(?:send|hand|maak|move|transfer|wire|carry|roll) )\bover $/.test(before) && !isPeriod ? "lower" : null;
}

/** The side that the words around a value bound, if they make it a limit. */
export function limitAt(mention: Mention): Side | null {
  const before = textBefore(reachOf(mention), 60);
  const after = textAfter(reachOf(mention), 30);
  // "After 3 years" says when.
  if (
    mention.scale === "number" &&
    /\b(?:after|before|na|until) $/.test(before) &&
    mention.reach &&
    mention.reach.end > mention.end
  )
    return null;
  if (PUT_OFF_UNTIL.test(before)) return null;
  const [side] = BEFORE.find(([, words]) => words.test(before)) ?? AFTER.find(([, words]) => words.test(after)) ?? [];
  return side ?? sideByScale(mention, before);
}

const UPPER_FIELD =
  /\b(?:max|maximum|maximal|upper|highest|high|limit|cap|ceiling|budget|end|ends|until|to|before|latest|deadline|due|expiry|expires|expiration|lte?|within|radius|checkout|check out|return|top|eind\w*|tot|uiterlijk\w*|limiet)\b/;
const LOWER_FIELD =
  /\b(?:min|minimum|minimal|lower|lowest|low|floor|start|starts|starting|begin|from|since|after|earliest|gte?|checkin|check in|van|vanaf|begin\w*|start\w*)\b/;
const UPPER_ABOUT =
  /\b(?:max(?:imum|imal|imale)?|upper|at most|up to|no (?:more|later) than|limit|latest|deadline|end(?:ing)? (?:date|time|of|year)|(?:on or )?before (?:this|which)|budget)\b/;
const LOWER_ABOUT =
  /\b(?:min(?:imum|imal|imale)|lower (?:bound|limit)|at least|no (?:less|earlier) than|earliest|start(?:ing)? (?:date|time|of|year)|after (?:this|which))\b/;

/** The sides that a field bounds, by its name or else the first sentence of its description. */
export function sidesOf({ name, about }: Sought): Side[] {
  if (/\b(?:threshold|range|bounds?|interval|drempel)\b/.test(name)) return ["upper", "lower"];
  const summary = about.split(/\. |[,(;]/, 1)[0] ?? "";
  const isNamed = UPPER_FIELD.test(name) || LOWER_FIELD.test(name);
  const upper = isNamed ? UPPER_FIELD.test(name) : UPPER_ABOUT.test(summary);
  const lower = isNamed ? LOWER_FIELD.test(name) : LOWER_ABOUT.test(summary);
  return [...(upper ? ["upper" as const] : []), ...(lower ? ["lower" as const] : [])];
}
