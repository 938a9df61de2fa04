import type { Corrections } from "../topics/corrections";

const ENDS = "(?=[.,!]|$)";

export const corrections: Corrections = {
  withdraws: [
    `laat (?:dat )?maar(?: zitten)?${ENDS}|vergeet (?:dat|het)(?: maar)?${ENDS}|toch (?:maar )?niet${ENDS}`,
    "doe (?:het )?(?:toch )?maar niet",
  ],
  leadIns: ["nee|ach|oh|ok|sorry"],
  courtesies: ["bedankt|sorry"],
  corrects: [
    "foutje|uh|eh|ehm|sorry|oeps|(?<=^|\\n)(?:alleen|slechts)(?= \\W?\\d)|correctie|herstel(?=[,:])|ik bedoel(?:de)?",
    "maak (?:er|daar)|doe (?:toch )?maar|toch|liever|eigenlijk|bij nader inzien|uiteindelijk|moet (?:zijn|worden)|(?:het|dat) moet",
    "wacht(?=[,.!:])|pardon|(?:verander|wijzig|verzet) (?:dat|het(?: \\w+)?|de \\w+) (?:in|naar)",
    "(?<=^|[.,!?\\n-] ?|\\b(?:oh?|ach) )nee(?=[,.!:]| wacht| \\W?\\d[\\d.,]*$)",
    "^(?:(?:ok|oké),? )?dan(?: maar)?(?= \\S+(?: \\S+)?$)",
    "(?:type?|tik)fout(?:je)?|moet(?= \\W?\\d\\S* (?:\\w+ )?(?:zijn|worden))",
    "dus (?:graag )?(?:maar|slechts)(?= \\W?\\d)|vergeet (?:het bovenstaande|wat ik zei)",
  ],
  instead: ["in plaats daarvan|is beter", "(?<=\\d )(?:volstaat|(?:is|zijn) genoeg)"],
  adds: ["ook|nog een"],
  replaces: ["bedoel(?:de)?|doe maar"],
  noValue: ["dat|dit|niet|graag"],
  noName: ["graag|sorry|bedankt"],
  changes: ["wijzig|verander|verzet|verplaats|verhoog|verlaag"],
  changeIt: ["(?:wijzig|verander)(?: (?!vlucht|reis)\\S+){0,4}"],
  renames: ["hernoem"],
  into: ["naar"],
  onlyInto: ["naar"],
};
