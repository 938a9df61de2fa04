import type { RequestWords } from "../topics/request";

const ICH = "(?:ich|wir)";
const DU = "(?:du|sie|ihr)";
const DAS = "(?:das|dies|es|alles)";
const GUT = "(?:gut|richtig|korrekt|ok(?:ay)?|in ordnung|prima|perfekt|super)";

export const request: RequestWords = {
  leadIns: [
    "hallo|hi|hey|guten (?:morgen|tag|abend)|ach|oh|[äa]h+m?|hm+|na|also|entschuldigung|sorry|eigentlich|übrigens",
    "bitte(?! nicht$)|(?:vielen |besten )?danke?(?: schön| sehr| dir| ihnen)?|auch|jetzt|nun|zuerst|danach|außerdem|einfach",
    "vielleicht|in dem fall|sonst|vergiss nicht",
  ],
  joiners: ["und|oder"],
  contrasts: ["aber|sondern|jedoch|allerdings|obwohl"],
  breaks: ["denn(?= (?:ich|wir|es|er|sie|das) )|weil|deshalb|(?<=, )dann"],
  reporting: ["mit dem (?:text|betreff|titel)|mit der nachricht|(?:sag|schreib|teil)\\S* (?:\\S+ ){0,2}\\S+, dass"],

  wishes: [
    `(?:kannst|können|könnt|könntest|könnten|würdest|würden|magst) ${DU}|${DU} (?:kannst|können|darfst|dürfen|sollst)`,
    `${ICH} (?:möchten?|will|wollen|wollte|würden?|hätten?|brauchen?|benötigen?|muss|müssen|bitten?|nehmen?)`,
    `(?:möchte|will|würde|hätte) ${ICH}|lass(?:en sie)? uns|hilf mir|(?:kann|könnte) ich(?= .*(?:bekommen|haben))`,
  ],
  urging: ["bitte|(?:muss|müssen|soll|sollen|kann)(?= .*(?:werden|weg))"],
  verbLast: true,
  questions: [
    "was|wie(?:viel|so)?|wo(?:her|hin)?|warum|weshalb|wer|wann|welche[rsnm]?|ob",
    "(?:ist|sind|war|wurde|wird|hat|gibt|stimmt) (?:es|das|die|der|mein\\S*|er)|(?:hast|haben|habe|habt) (?:du|sie|ich|ihr)",
    "(?:kann|darf|muss|soll|sollte) (?:ich|man|das|es)",
  ],
  subjects: ["ich|wir|du|er|sie|ihr|es|man|hier|da|jemand|niemand"],
  copulas: ["ist|sind|war|waren|hat|haben|hatte|wird|wurde|kommt|kam|scheint|sagt|sagte|steht"],
  determiners: [
    "der|die|das|den|dem|eine?[nmrs]?|meine?[nmrs]?|unsere?[nmrs]?|ihre?[nmrs]?|diese[nmrs]?|alle|beide|jede[nmrs]?",
  ],
  backReferences: ["es|das|dies|ihn|sie|nichts|alles"],
  others: ["sonst|andere[nsm]?|den rest|übrigen?|weitere[ns]?"],
  amending: [
    "ich meinte?|mach|daraus|doch|lieber|besser|sorry|eigentlich|(?:es|das) (?:ist|sind)|an|nach|bitte|die|den",
  ],
  correcting: ["sorry|entschuldigung|eigentlich|ich meinte?|doch|lieber|stattdessen|nein"],
  turning: ["eigentlich|ups|hoppla|doch"],
  again: ["noch ?(?:ein)?mal|nochmals|erneut|wieder|noch eine[ns]?|ein zweites mal|wiederhole"],
  idle: [
    "noch|doch|mehr|mal|lieber|wirklich|zu[mr]?|fürs?|mit|vo[nm]|ans?|ins|mir|mich|uns|will|möchte|werden|gleiche|euro",
  ],
  infinitive: ["zu"],

  yes: [
    "ja(?:wohl)?|ok(?:ay)?|einverstanden|genau|(?:stimmt|passt|klar|sicher|natürlich)(?! nicht)|richtig|korrekt|gerne?(?=$)|👍",
    `gut(?=$)|prima|perfekt|super|in ordnung|alles (?:klar|${GUT})|${DAS} (?:ist(?: so)? ${GUT}|(?:stimmt|passt)(?! nicht))|klingt gut`,
  ],
  goAhead: [
    "(?:mach|tu|machen sie|tun sie) (?:das|es)(?! (?:bitte |doch |noch |lieber )*nicht)|mach weiter|nur zu|leg los|los(?=$)",
    `fahren sie fort|fortfahren|${ICH} (?:bestätigen?|stimmen? zu|bin einverstanden)(?!.* nicht)|bestätigt?(?=$)`,
  ],
  no: [
    "nein|nee|nö|👎|(?:lieber|besser|sicher|bitte|natürlich) nicht(?=$)|auf keinen fall(?=$)|keinesfalls(?=$)|ich glaube nicht",
    `(?:${DAS} )?(?:stimmt|passt) nicht|${DAS} ist (?:falsch|zu (?:viel|teuer)|nicht (?:${GUT}|was .+))|nicht einverstanden`,
  ],
  stops: [
    "stopp?(?=$)|halt(?=$)|abbrechen(?=$)|brich (?:das |es )?ab|warte(?:n sie)?|(?:einen )?(?:moment|augenblick)(?: mal| noch)?(?=$)",
    "lass(?:en sie)? (?:es|das|mal|gut)|vergiss (?:es|das)|vergessen sie (?:es|das)|storniere das(?=$)|nicht machen",
    "(?:noch|jetzt|doch|doch lieber|jetzt noch|erst ?mal) nicht|nicht (?:jetzt|mehr)(?=$)|(?:später|ein andermal)(?=$)",
    `${ICH} bin (?:mir )?(?:noch |doch )?nicht sicher|${ICH} überlegen?`,
    `(?:lass(?:en sie)? mich|${ICH} (?:muss|will|möchte)) (?:\\S+ ){0,5}(?:nachdenken|überlegen|fragen|besprechen)(?=$)`,
    `${ICH} behalten?|${ICH} \\S+ (?:es|das) (?:schon |lieber )?selbst|(?:${DAS} )?hat sich erledigt|${DAS} (?:kann warten|ist nicht (?:mehr )?nötig)`,
    "frag(?:en sie)? mich (?:erst|zuerst|vorher)",
  ],
  regrets: [`${ICH} haben? es (?:mir|uns) anders überlegt`],
  forbids: ["nicht|nie(?:mals)?|keine?[nmrs]?|nichts|keinesfalls"],
  harmless: [
    "vergiss nicht|nicht vergessen|nicht nur|kein problem|keine eile|oder nicht|warte nicht|nicht (?:mehr|später) als",
  ],
  disowns: ["(?:will|möchte|brauche|benötige) (?!das ).*nicht(?: mehr)?(?: haben)?$"],
  callingOff: ["stoppe?|stoppen sie|storniere|stornieren sie|vergiss|streiche?|pausiere"],
  sparing: ["behalte?n?|lass"],
  requestNouns: ["anfrage|auftrag|anweisung|plan|transaktion"],

  conditions: [
    "(?:nur |erst )?(?:wenn|falls|sobald|sofern|nachdem|solange)|vorausgesetzt|es sei denn|außer wenn|unter der bedingung",
    "sollten?(?= (?:es|er|sie|die|der|das) (?![^.!]*\\?))",
  ],
  politeness: [
    "(?:wenn|falls|sofern|sobald) (?:es |das )?(?:irgend )?(?:möglich|geht|nötig)(?: ist)?(?=$|[,.;!?)])|auch wenn|selbst wenn",
    `wenn ${DU} (?:kannst|können|magst|zeit (?:hast|haben))|(?:nett|schön|toll|dankbar), wenn ${DU}`,
  ],
  wondering: ["bescheid,?|wissen,?"],
  ifSo: ["(?:wenn|falls) (?:ja|nicht|nein|dem so ist)"],
  inThatCase: ["dann|in dem fall"],

  proposing: [
    `soll(?:en)? (?:ich|wir)|darf ich|(?:möchtest|möchten|willst|wollen) ${DU},? (?:dass|das|es|fortfahren)|bestätig\\S*|fortfahren`,
    `einverstanden|ja|(?:stimmt|passt) (?:das|alles)|ist ${DAS}(?: so)? ${GUT}|(?:${GUT}|sicher)(?=\\?)`,
  ],
  aside: [
    `(?:sonst )?noch (?:etwas|was|weitere)|etwas anderes|(?:möchtest|möchten) ${DU} (?:auch|eine?n?|noch)|(?:hast|haben) ${DU}`,
    "^\\W*(?:was|welche[rsnm]?|wie|wo|warum|wer|wann)",
  ],
  holdingBack: ["warten|so lassen|behalten|doch nicht"],
};
