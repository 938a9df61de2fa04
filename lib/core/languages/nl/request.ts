import type { RequestWords } from "../topics/request";

const IK = "(?:ik|we|wij)";
const JE = "(?:je|jij|u|jullie)";
const DAT = "(?:dat|dit|het|alles)";
const GOED = "(?:goed|prima|juist|correct|ok[eé]?|in orde|akkoord|perfect)";

export const request: RequestWords = {
  leadIns: [
    "hoi|hallo|h[eé]y?|goede(?:morgen|middag|navond)|oh?|eh+m?|hm+|nou|sorry|pardon|eigenlijk|bij nader inzien",
    "alsjeblieft|alstublieft|a\\.?u\\.?b\\.?|s\\.?v\\.?p\\.?|dank(?: je| u)?(?: ?wel)?|dankjewel|bedankt",
    "ook|nu|eerst|daarna|vervolgens|verder|even|gewoon|misschien|in dat geval|anders|vergeet niet(?: om)?",
  ],
  joiners: ["en"],
  contrasts: [
    "maar(?= (?:ik|we|dan|niet|pas|alleen|eerst|wel|wat|hoe|doe|maak|wacht) )|(?<=, )maar|maar(?= \\d)|echter|hoewel",
  ],
  breaks: ["dus|want|omdat|(?<=, )dan"],
  reporting: [
    "met de (?:tekst|boodschap|titel)|met als (?:tekst|onderwerp|titel)|(?:zeg|mail|app|vertel|laat) (?:\\S+ ){1,3}dat",
  ],

  wishes: [
    `(?:kun|kan|kunt|kunnen|wil|wilt|willen|zou|zouden) ${JE}|${JE} (?:mag|mogen|kunt|kan|moet)|laten we|graag(?= )`,
    `${IK} (?:wil|wilde|wou|willen|zou|zouden|moet|moeten|wens|verzoek|kies|neem)|(?:wil|wilde|zou) ${IK}|gelieve`,
    `(?:mag|kan) ik(?= .*(?:krijgen|hebben|terug))|${IK} (?:heb|hebben)(?= .* nodig)|help (?:me|mij)`,
  ],
  urging: ["alsjeblieft|alstublieft|a\\.?u\\.?b|s\\.?v\\.?p|graag|(?:moet|moeten|mag|mogen|kan)(?= .*(?:worden|weg))"],
  verbLast: true,
  questions: [
    "wat|hoe(?:veel|lang)?|waar(?:om)?|wie|welke?|wanneer(?= (?:is|zijn|wordt|komt|kan|krijg|moet|heb) )",
    "(?:is|zijn|was|wordt|heeft|klopt) (?:het|dat|dit|er|de|mijn|hij|ze)|(?:heb|hebt|hebben|heeft) (?:ik|je|u|jullie)",
    "(?:kan|mag|moet|zal|krijg) ik|(?:kan|mag|moet) (?:het|dat|dit)",
  ],
  subjects: ["ik|we|wij|je|jij|u|jullie|hij|zij|ze|er|hier|iemand|niemand"],
  copulas: ["is|zijn|was|waren|heeft|hebben|had|wordt|werd|komt|kwam|lijkt|zei|zegt|vroeg|staat"],
  determiners: ["de|het|een|mijn|m'n|onze|ons|jouw|uw|zijn|haar|hun|deze|die|dit|dat|alle|beide|elke"],
  backReferences: ["het|dat|dit|die|deze|hem|haar|ze|niets|niks|alles"],
  others: ["anders|andere?|de rest|overige|verder"],
  amending: [
    "ik bedoel(?:de)?|maak (?:er|daar)|van|doe|maar|toch|liever|sorry|eigenlijk|(?:het|dat) (?:is|moet)|zijn|naar|aan|de",
  ],
  correcting: ["sorry|eigenlijk|ik bedoel(?:de)?|toch|liever|nee|wacht"],
  turning: ["eigenlijk|oeps|bij nader inzien|toch"],
  again: ["opnieuw|nogmaals|weer|nog (?:een|eens|één)(?: keer)?|een tweede(?: keer)?|herhaal"],
  idle: [
    "nog|toch|meer|maar|liever|even|wel|echt|te|voor|met|van|aan|naar|er|me|mij|ons|hoeft|hoef|wil|worden|zelfde|keer|euro",
  ],
  infinitive: ["te|om"],

  yes: [
    "ja(?:zeker|wel)?|yes|ok[eé]?|okay|akkoord|prima|klopt(?! niet)|(?:zeker|natuurlijk|absoluut)(?! niet)|precies|top|👍",
    `graag(?=$)|goed(?=$)|perfect|in orde|(?:${DAT} )?is (?:helemaal )?${GOED}|(?:${DAT}|helemaal) klopt(?! niet)|klinkt goed`,
    "helemaal goed|lijkt me goed",
  ],
  goAhead: [
    "doe (?:het |dat )?maar(?=$)|doe (?:het|dat)(?! (?:maar |toch |nog )*niet)|doen(?=$)|ga (?:je|uw) gang|ga (?:maar )?(?:door|verder)",
    `${IK} (?:bevestig|ga akkoord|stem in)(?!.* niet)|bevestig(?:d)?(?=$)|voer (?:het |maar )*uit`,
  ],
  no: [
    "neen?|nope|👎|(?:zeker|absoluut|liever|natuurlijk|echt) niet(?=$)|geen sprake van|ik denk (?:het|van) niet",
    `(?:${DAT} )?klopt niet|${DAT} is (?:fout|verkeerd|onjuist|te (?:veel|duur)|niet (?:${GOED}|wat .+|de bedoeling))|niet akkoord`,
  ],
  stops: [
    "stop(?: (?:maar|ermee|daarmee|hiermee|nu))*(?=$)|ho(?=$)|wacht|(?:even|nog) wachten|laat (?:het |dat |hem )?(?:maar|zitten|zo|staan)",
    "vergeet (?:het|dat)|annuleer (?:dat|dit)(?=$)|niet doen|(?:nog|nu|toch|toch maar|nu nog|nu even) niet|niet (?:nu|meer)(?=$)",
    "(?:een )?(?:moment(?:je)?|ogenblik(?:je)?)(?=$)|(?:later|een andere keer)(?=$)|(?:het |dat )?hoeft (?:al |toch )?niet",
    `${IK} (?:zie|zien) (?:er ?van|daarvan) af|${IK} (?:twijfel|weet het (?:nog |toch )?niet)`,
    `(?:laat (?:me|mij)|${IK} (?:moet|wil|ga)) (?:\\S+ ){0,5}(?:nadenken|overleggen|over slapen|navragen)|${IK} denk er`,
    `${IK} (?:hou|houd|houden) (?:het|hem|ze|die)|${IK} \\S+ (?:het|dat) (?:wel |al )?zelf|${DAT} (?:kan wachten|is niet (?:meer )?nodig)`,
    "vraag (?:het )?(?:me|mij) eerst",
  ],
  regrets: [`${IK} (?:heb|hebben) (?:me|mij|ons) bedacht`],
  forbids: ["niet|nooit|geen|niets|niks"],
  harmless: [
    "vergeet niet|niet vergeten|niet alleen|geen (?:probleem|haast)|of niet|wacht niet|niet wachten|niet (?:meer|later) dan",
  ],
  disowns: ["(?:wil|hoef|heb) (?!dat |dit ).*niet(?: meer)?(?: nodig| hebben)?$"],
  callingOff: ["stop|annuleer|vergeet|schrap|staak|pauzeer"],
  sparing: ["hou|houd|bewaar|behoud"],
  requestNouns: ["verzoek|opdracht|aanvraag|plan|transactie"],

  conditions: [
    "(?:alleen |pas |enkel )?(?:als|wanneer)(?= (?:ik|je|jij|u|we|wij|hij|zij|ze|het|de|er|dat|die|dit|mijn|alles) | \\S+ .*(?:is|heeft|zijn|wordt|komt)\\b)",
    "indien|tenzij|mits|zodra|nadat|totdat|zolang|op voorwaarde|in het geval|mocht(?:en)?(?= (?:het|hij|ze|er|de|dat) )",
    "maar eerst",
  ],
  politeness: [
    "(?:als|indien) (?:het |dat )?(?:even )?(?:kan|lukt|mag|mogelijk is|mogelijk|nodig)(?=$|[,.;!?)])|zodra (?:het kan|je kunt)",
    `als ${JE} (?:kunt|kan|wilt|wil|tijd (?:hebt|heeft))|(?:fijn|mooi) (?:zijn |vinden )?als ${JE}|zelfs als|ook als|wat als`,
  ],
  wondering: ["weten|weet|zeg|vertel|kijk|controleer"],
  ifSo: ["zo (?:ja|niet|nee)|als dat zo is"],
  inThatCase: ["dan|in dat geval"],

  proposing: [
    `zal ik|zullen we|moet ik|mag ik|(?:wil|wilt) ${JE} (?:dat|dit|het|doorgaan)|bevestig(?:en|t)?|doorgaan|akkoord|ja`,
    `klopt (?:dat|dit|het|alles)|is ${DAT}(?: zo)? ${GOED}|(?:${GOED}|zeker|toch)(?=\\?)`,
  ],
  aside: [
    `nog (?:iets|meer|andere?)|iets anders|(?:wil|wilt) ${JE} (?:ook|een|nog)|(?:heb|hebt|heeft|weet) ${JE}`,
    "^\\W*(?:wat|welke?|hoe(?:veel)?|waar(?:om)?|wie|wanneer)",
  ],
  holdingBack: ["wachten|laten (?:staan|zitten)|zo laten|houden|toch niet"],
};
