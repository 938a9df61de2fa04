import type { Negation } from "../topics/negation";

export const negation: Negation = {
  harmless: [
    "zonder [a-z]+(?= voor )|(?:kun|kan|wil) je niet even|vergeet niet|niet vergeten|niet alleen|geen probleem",
    "of niet|zo niet|niet (?:meer|minder|later|eerder|hoger|lager) dan",
  ],
  forbids: ["nooit|in geen geval|liever niet"],
  excludes: [
    "niet|noch|zonder|behalve|uitgezonderd|met uitzondering van|in plaats van|i\\.?p\\.?v\\.?|vermijd",
    "(?:afwezig|verhinderd) op",
  ],
  refuses: [
    "(?:hoeft|krijgt|mag) (?:geen|niets)|klopt niet|lukt (?:me |mij )?niet$|kan niet$|kan ik niet|in geen geval",
    "(?:is|was) (?:fout|verkeerd|onjuist|te (?:veel|duur|laat|vroeg))",
    "wil(?:len)? (?:ik|we|wij) (?:\\w+ )?niet",
    "\\w+ (?:ik|we|wij) niet meer",
  ],
  partOfIt: ["(?:de|het|mijn) (?:\\S+ ){1,2}(?:op|van|bij) (?:mijn |de )?(?:bestelling|boeking|factuur|ticket)"],
  refusesLater: ["\\? nee", ", (?:dus )?dat (?:kan|lukt) (?:dus )?niet"],
  small: ["de|het|een|mijn|onze|die|dat|deze|naar|aan|voor|op|om|in|van|via|met|bij|uit|meer"],
  nor: ["noch"],
  newRequest: ["dan|stuur|betaal|maak|zet|gebruik"],
  endsReach: ["tenzij|wel"],
  beforeList: [],
  reachesOn: ["niet|geen"],
  reachesBack: ["(?:niet|nooit)(?: meer)?"],
  stopsReachBack: ["en|is|zijn|was|als|die|dat|ik"],
  reports: ["heb|heeft|hebben|had|kan|kon|lukt|werkt|doet|weet|ben(?= )"],
  participles: ["ge|ontvangen"],
  rulesOutNext: [
    "(?:oude|vorige) \\S+ (?:is|was) |(?:verwijder|wis)\\b.*(?:,|maar) (?:bewaar|behoud) (?:de |het )?[\"']?",
  ],
  allBut: [],
  leave: ["laat"],
  out: ["weg|erbuiten|met rust", "(?:aan|staan|draaien)$"],
  rather: ["maar|alleen"],
  unwantedBefore: [],
  unwantedAfter: [],
  undoIt: [],
};
