import type { Limits } from "../topics/limits";

export const limits: Limits = {
  upper: [
    "at most|at the most|up to|under|below|before|within|until|till|max\\.?|maximum",
    "(?:less|fewer|lower|cheaper|earlier|smaller|shorter) than|(?:limit|cap|capped|budget) (?:of|at|is)",
  ],
  lower: [
    "at least|above|after|exceed(?:s|ing)?|min\\.|minimum|(?:more|greater|higher|later|larger|longer|older) than",
  ],
  upperAfter: [
    "or (?:less|fewer|under|below|lower|earlier|sooner|before)|at (?:the )?(?:most|latest)",
    "is (?:the|my|our) (?:limit|max|maximum|budget)|(?:max|maximum|tops)(?=[.,!]|$)",
  ],
  lowerAfter: [
    "or (?:more|over|above|higher|later|after|better)|and (?:up|above|over)|onwards?|at (?:the )?(?:least|earliest)",
    "minimum(?=[.,!]|$)",
  ],
  not: ["not?|n't|never"],
  more: ["(?:more|higher|later|greater|longer) than|over|above|after|exceed(?:ing)?"],
  less: ["(?:less|fewer|lower|earlier) than|under|below|before"],
  fillers: ["of|the|about|around|is"],
  upperDateOrTime: ["by(?: the)?"],
  upperTime: [],
  lowerTime: [],
  lowerAmount: ["(?<!\\b(?:send|hand|move|transfer|wire|carry|roll) )over"],
  when: ["after|before|until"],
  noLimit: [
    "(?:postpone|snooze|defer|delay|put off)\\b[^.!?]* (?:until|till)(?: the)?",
    "(?:bump|turn|crank|round)(?: (?!in |on |for )[a-z]+){0,3} up to",
  ],
};
