import type { Limits } from "../topics/limits";

export const limits: Limits = {
  upper: [
    "höchstens|maximal|max\\.?|bis(?: zu[mr]?| spätestens)?|spätestens(?: am| um)?|unter|innerhalb(?: von)?",
    "(?:weniger|billiger|günstiger|früher|kleiner|kürzer) als|(?:limit|budget|obergrenze) (?:von|ist|liegt bei)",
  ],
  lower: [
    "mindestens|minimal|mind?\\.|wenigstens|frühestens(?: am| um)?",
    "(?:mehr|teurer|später|größer|länger|älter|höher) als",
  ],
  upperAfter: [
    "oder (?:weniger|früher|darunter)|(?:höchstens|maximal|spätestens)(?=[.,!]|$)",
    "(?:ist|sind) (?:das|mein|unser) (?:limit|maximum|budget)",
  ],
  lowerAfter: ["oder (?:mehr|später|darüber)|aufwärts|(?:mindestens|frühestens)(?=[.,!]|$)"],
  not: ["nicht|nie|kein\\w*"],
  more: ["(?:mehr|teurer|später|höher|länger) als|über|nach"],
  less: ["(?:weniger|früher|billiger) als|unter|vor"],
  fillers: ["de[mnr]|etwa|ca\\."],
  upperDateOrTime: ["vor de[mr]"],
  upperTime: ["vor"],
  lowerTime: ["nach|ab"],
  lowerAmount: ["(?<!\\b(?:rechnung|zahlung|überweisung|gutschein|gutschrift|betrag) )über|ab"],
  when: [],
  noLimit: ["(?:verschiebe?|pausiere|vertage)\\b[^.!?]* bis(?: zum)?"],
};
