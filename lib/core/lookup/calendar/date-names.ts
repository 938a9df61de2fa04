import { anyOf, numbered } from "../text/patterns";

export const MONTHS = numbered(
  1,
  "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct november/nov december/dec",
  "januari februari maart/mrt april mei juni juli augustus september oktober/okt november december",
);

export const WEEKDAYS = numbered(
  0,
  "monday tuesday wednesday thursday friday saturday sunday",
  "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
);

export const MONTH = anyOf(MONTHS.keys());
export const WEEKDAY = anyOf(WEEKDAYS.keys());

/** Dutch joins the part of the day to the day: "morgenochtend", "vrijdagmiddag". */
export const JOINED_DAY_PART = "(?:ochtend|morgen|middag|avond|nacht|vroeg)?";
