import type { Roles } from "../topics/roles";

export const roles: Roles = {
  determiners: ["the|an?|my|our|your|his|her|their|that|this|those|these"],
  leads: ["about|on|called|named|titled|regarding|from|with|for|to|by|of|in|at"],
  generic: [
    "meetings?|appointments?|events?|e?mails?|messages?|tasks?|notes?|items?|orders?|files?|tickets?",
    "updates?|last|next|first|same|other|with|from|that|this|your|have|will|please|thanks|about|time|date",
    "today|week|name|account|number|list|details?|change|request|review|status",
  ],
  endings: ["s"],
  excluding: [
    "(?:don't|do not|never) (?!(?:need|want|like|have|forget|mind) )\\w+|not|except(?: for)?|other than",
    "instead of|rather than|apart from|(?:anything|everything|all|any) but",
  ],
  swapVerbs: ["swap|exchange|replace|change|switch|trade|upgrade|downgrade|move|rename|reassign|reschedule|set|give"],
  swapJoints: ["for|to|with|into|by"],
  cheapest: ["cheape(?:st|r)|least expensive|less expensive|lowest[- ]priced"],
  dearest: ["(?:most|more) expensive|pricie(?:st|r)|highest[- ]priced"],
  earliest: ["earliest|oldest|first"],
  latest: ["latest|newest|most recent|last"],
  next: ["next|upcoming"],
  noPick: [
    "names?|class|time|thing|minute|night|days?|weeks?|weekend|months?|quarter|years?|\\w+day|\\d+|few|two",
    "three|four|five|digits|of|to",
  ],
  first: ["first|1st"],
  second: ["second|2nd"],
  third: ["third|3rd"],
  fourth: ["fourth|4th"],
  fifth: ["fifth|5th"],
  last: ["last"],
  option: ["option|choice|number"],
  joints: ["and|then|plus|but|while|as well as"],
  respectively: ["respectively"],
  kindsAsVerbs: [
    "(?:^|[.,!?\\n] ?|(?:please|to|and|then|you|i|we|also|just|now) )(?:order|message|comment|group|file|bill|charge|build|commit|quote|pull|issue|invoice)",
  ],
  numbered: ["number|no\\.?|nr\\.?|id|code|ref(?:erence)?|is"],
  erase: [
    "remove|clear|delete|erase|empty|blank|wipe|drop|unset|reset|strip|unassign|get rid of",
    "take (?:\\S+ ){0|3}off|no|without",
  ],
  all: ["both|all(?: of)?|every|any"],
};
