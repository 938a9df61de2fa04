import type { Negation } from "../topics/negation";

export const negation: Negation = {
  harmless: [
    "vergiss nicht|vergessen sie nicht|nicht vergessen|nicht nur|kein problem|keine (?:eile|sorge|ahnung)|oder nicht",
    "wenn nicht|falls nicht|warum nicht|nicht sicher|ohne (?:verzögerung|rückfrage|nachfrage)",
    "nicht (?:mehr|weniger|später|früher|höher|teurer) als",
  ],
  forbids: [
    "nie(?! (?:erhalten|bekommen|angekommen))|niemals|auf (?:gar )?keinen fall|keinesfalls|unter keinen umständen",
    "(?:lieber|bitte|bloß) nicht",
  ],
  excludes: [
    "nicht|kein(?:e[mnrs]?)?|weder|ohne|außer|ausser|ausgenommen|mit ausnahme von|(?:an)?statt|anstelle(?: von)?",
    "vermeide|ignoriere|überspringe|vergiss(?! es)",
  ],
  refuses: [
    "(?:ist|war|sind|waren) (?:falsch|ein (?:tipp)?fehler|nicht (?:richtig|korrekt|möglich))",
    "(?:ist|war|sind|waren) zu ?(?:viel|teuer|spät|früh)|(?:stimmt|passt|geht) (?:mir |leider |bei mir )?nicht",
    "kann ich (?:leider )?nicht|(?:bekommt|kriegt|soll|darf|braucht) (?:nichts|kein\\w*)|auf keinen fall|ausgenommen|keinesfalls",
    "(?:will|möchte) ich (?:\\w+ )?nicht",
    "\\w+ (?:ich|wir) nicht mehr",
  ],
  partOfIt: [
    "(?:der|die|das|meine?) (?:\\S+ ){1,2}(?:auf|in|bei|für) (?:meiner |der )?(?:bestellung|buchung|rechnung)",
  ],
  refusesLater: ["\\? nein", ", (?:das geht (?:also )?|also geht das )nicht"],
  small: [
    "der|die|das|den|dem|ein(?:e[mnr]?)?|mein(?:e[mnr]?)?|unser(?:e[mnr]?)?|diese[mnrs]?|an|am|auf|für|nach|zu[mr]?",
    "um|in|im|von|vom|mit|bei|aus|per|mehr",
  ],
  nor: ["noch"],
  newRequest: ["dann|bitte|schicke?|sende|zahle|überweise|buche|nimm|mach|verwende"],
  endsReach: ["nur|stattdessen|es sei denn|wenn|falls"],
  beforeList: ["nicht(?: \\w+)?"],
  reachesOn: ["nicht|nichts|kein(?:e[mnrs]?)?"],
  reachesBack: ["(?:nicht|nichts|nie|niemals|keinesfalls)(?: mehr)?|kein geld"],
  stopsReachBack: ["und|ist|sind|war|wenn|falls|dass|ich"],
  reports: ["habe|hab|hat|haben|hatte|konnte|funktioniert|weiß|wurde|bin"],
  participles: ["ge|ange|erhalten|bekommen"],
  rulesOutNext: [
    "(?:will|möchte|wollen|möchten) (?:\\w+ )?nicht, dass [^,]*|(?:alte|frühere|bisherige) \\S+ (?:ist|war) ",
    "(?:lösche|entferne)\\b.*(?:,|aber) behalte (?:\\w+ )?[\"']?",
  ],
  allBut: [],
  leave: ["lasse?(?: bloß| bitte| aber)?"],
  out: ["weg|aus|raus|in ruhe|unverändert", "(?:an|laufen|stehen)$"],
  rather: ["sondern(?: nur)?|nur"],
  unwantedBefore: ["(?:brauche|möchte|will) (?!nicht)"],
  unwantedAfter: ["(?:ist|war) zu|funktioniert nicht|passt (?:mir )?nicht"],
  undoIt: ["(?:storniere?|stornieren sie|erstatte|lösche|sperre) (?:sie|ihn|es|das)|bitte stornieren"],
};
