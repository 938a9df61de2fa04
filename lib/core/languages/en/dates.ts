import { named, numbered, together } from "../names";
import type { Dates } from "../topics/dates";

const SHORT = "(?:mon|wed|sat|sun)";
const AFTER_SHORT = "(?:at|from|to|and|or|please|this|next|morning|afternoon|evening|night)";

export const dates: Dates = {
  dayFirst: null,
  months: together(
    numbered(1, "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug"),
    numbered(9, "september/sep/sept october/oct november/nov december/dec"),
  ),
  weekdays: numbered(0, "monday tuesday wednesday thursday friday saturday sunday"),
  shortWeekdays: ["mon|tues?|wed|thur?s?|fri|sat|sun"],
  // "Sat", "sun", "wed" and "mon" are words too, so they are days only where a day is expected.
  shortWeekdaysAlone: [
    `tues?|thu|thurs?|fri|${SHORT}(?= \\d\\d?(?::\\d\\d| ?[ap]m))`,
    `(?<=\\b(?:on|this|next|last|by|for|until|to) )${SHORT}(?=$|[.,;!?]| ${AFTER_SHORT}\\b)`,
  ],
  dayEndings: ["st|nd|rd|th"],
  sureDayEndings: ["st|nd|rd|th"],
  beforeDay: ["the|on|\\w*day"],
  beforeDayInWords: ["(?:on|by|until|from|day),? the"],
  beforePlainDay: [],
  afterDay: [
    "at|in|for|and|or|to|until|till|through|from|please|if|is|would|will|works|instead|then|with|around|by|but|as|so",
    "i|we",
  ],
  ofMonth: ["(?:day )?of"],
  ofYear: ["of|in"],
  shortDateMark: [],
  // "May" is also a verb: "the second may be late", "may one ask".
  noDate: ["[a-z]+ may|may (?:one|two|three)"],
  noDay: ["people|persons?|guests?|adults?|nights?|days?|tickets?|euros?|dollars?|o'clock|in the"],
  daysAway: named(
    [-2, "day before yesterday"],
    [-1, "yesterday/last night"],
    [0, "today/tonight/this morning/this afternoon/this evening"],
    [1, "tomorrow/tmrw"],
    [2, "day after tomorrow"],
    [14, "in a fortnight"],
  ),
  weeksAway: named([-1, "last week"], [0, "this week"], [1, "next week"]),
  monthsAway: named([-1, "last month"], [0, "this month"], [1, "next month"]),
  yearsAway: named([-1, "last year"], [0, "this year"], [1, "next year"]),
  noDayAway: ["good"],
  joinedDayPart: [],
  whichBefore: named(
    ["this", "this"],
    ["coming", "coming/upcoming/this coming/this upcoming"],
    ["next", "next"],
    ["last", "last/this past"],
  ),
  whichAfter: named(),
  otherWeekdayBefore: ["every|each|first|second|third|following|black|good|cyber|weeks? (?:on|from)"],
  otherWeekdayAfter: ["'s| after next| week\\b"],
  onDay: ["on"],
  spans: named(["day", "day/days"], ["week", "week/weeks"], ["month", "month/months"]),
  one: ["an?"],
  ahead: ["in"],
  fromNow: ["from now"],
  fromDay: ["from"],
  agoBefore: [],
  agoAfter: ["ago"],
  afterDelay: ["after"],
  endOf: ["(?:the )?(?:end|last day) of"],
  theMonth: ["the month"],
  todayIs: ["today is|today's date is"],
  since: ["since|last|as far back as"],
  records: ["plot|charts?|histograms?|graphs?|statistics|statements?|history"],
  pastTense: [
    "was|were|did|didn't|had(?! better)|paid|bought|spent|sent|made|took|went|came|got|flew|wrote|sold|met|left",
    "received|ordered|purchased|placed|charged|arrived|happened|occurred|stayed|worked|visited|signed|issued|created",
    "submitted",
  ],
  looksAhead: [
    "to(?: the)?(?= ?$)|for|until|till|by|due|next|this|coming|will|would|\\w+'ll|\\w+'d|can|could|should",
    "to (?!the\\b)[a-z]+ (?:\\S+ )*on|wondering|hoping|thinking|planning|going|looking|supposed|scheduled|wants?",
    "needs?|is|are|\\w+ing (?:on|from)|that",
  ],
};
