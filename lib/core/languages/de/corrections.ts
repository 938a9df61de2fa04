import type { Corrections } from "../topics/corrections";

const ENDS = "(?=[.,!]|$)";

export const corrections: Corrections = {
  withdraws: [
    `vergiss (?:es|das)${ENDS}|vergessen sie (?:es|das)${ENDS}|lass (?:es|das|mal)(?: sein| bleiben| lieber)?${ENDS}`,
    `doch (?:lieber )?nicht${ENDS}|(?:mach|tu) (?:es|das) (?:doch |lieber )?nicht|hat sich erledigt|streich das`,
    "anders überlegt",
  ],
  leadIns: ["nein|ach|oh|ok|bitte|sorry|ich|habe|hab|es|mir|das|warte|moment"],
  courtesies: ["danke|bitte|sorry"],
  corrects: [
    "entschuldigung|entschuldige|verzeihung|pardon|sorry|ups|oops|hoppla|äh|ähm|quatsch|korrektur|korrigiere",
    "berichtige|tippfehler|vertippt|mein fehler|ich meinte?|ich meine|gemeint (?:war|waren|ist)",
    "mach(?:e|en sie)? (?:daraus|doch|es|besser)|mach(?= \\W?\\d)|doch|lieber|eigentlich|besser gesagt|oder besser",
    "sagen wir|planänderung|letztendlich|(?:es|das) (?:muss|müssen|sollte|sollten|sollen)",
    "(?:ändere?|erhöhe|senke|verschiebe?) (?:das|es|ihn|sie|d\\w\\w \\w+) (?:auf|zu|in)",
    "(?:warte|moment|halt|stopp?)(?=[,.!:])|falsche[rs]? \\w+(?=[,.!:])",
    "(?<=^|[.,!?\\n-] ?|\\b(?:ach|oh|ah) )(?:nein|nee)|(?<=^|[.!?\\n] ?)(?:besser|(?:bitte )?nur)(?= \\W?\\d)",
    "^(?:(?:ok|okay|gut),? )?dann(?= \\S+(?: \\S+)?$)",
    "muss(?= \\W?\\d\\S* (?:\\w+ )?(?:sein|heißen))",
    "also (?:bitte )?nur(?= \\W?\\d)|vergiss,? was ich (?:gesagt|geschrieben) habe",
  ],
  instead: ["stattdessen|(?:ist|passt|wäre) besser", "(?<=\\d )(?:reich|genüg)(?:t|en)"],
  adds: ["auch|außerdem|zusätzlich|noch ein\\w*|weitere[ns]?"],
  replaces: ["meinte|lieber|mach es"],
  noValue: ["das|nicht|bitte|jetzt|schnell|sofort|doch"],
  // Every noun has a capital.
  noName: ["bitte|danke|sorry|ich|sie|euro|uhr|entschuldigung"],
  changes: ["änder|verschieb|verleg|erhöh|senk|reduzier|wechs|umbuch"],
  changeIt: ["(?:ändere?|wechsle|stelle)(?: (?!flug|reise|zug)\\S+){0,4}"],
  renames: ["benenne?"],
  into: ["auf|zu|in"],
  onlyInto: ["auf"],
};
