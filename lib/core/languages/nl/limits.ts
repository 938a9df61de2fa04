import type { Limits } from "../topics/limits";

export const limits: Limits = {
  upper: [
    "max\\.?|maximum|maximaal|hooguit|hoogstens|ten hoogste|uiterlijk|onder|binnen|v[ó][ó]r|tot|tot en met",
    "(?:minder|lager|goedkoper|eerder) dan|(?:limiet|budget) (?:is|van)",
  ],
  lower: ["min\\.|minimum|minimaal|minstens|ten ?minste|boven|na|(?:meer|hoger|later|groter) dan"],
  upperAfter: [
    "is (?:de|het|mijn) (?:max|maximum|budget|limiet)|(?:max|maximaal)(?=[.,!]|$)|of (?:minder|lager|eerder)",
  ],
  lowerAfter: ["of (?:meer|hoger|later)"],
  not: ["niet|nooit|geen"],
  more: ["(?:meer|hoger|later) dan|boven|over|na"],
  less: ["(?:minder|lager|eerder) dan|onder|vóór"],
  fillers: ["de|van|is"],
  upperDateOrTime: [],
  upperTime: ["voor"],
  lowerTime: ["vanaf"],
  lowerAmount: [],
  when: ["na"],
  // "Voor" is both "before" and "for".
  noLimit: ["(?:uit|uitstellen) tot|(?:plan|boek|reserveer|reservering|afspraak|tafel|wekker)\\b[^.!?]* voor"],
};
