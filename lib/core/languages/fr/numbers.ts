import { compounds, named, numbered, together } from "../names";
import type { Numbers } from "../topics/numbers";

const UNITS = numbered(1, "un/une deux trois quatre cinq six sept huit neuf");
const TEENS = numbered(10, "dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf");
const TENS = named(
  [20, "vingt"],
  [30, "trente"],
  [40, "quarante"],
  [50, "cinquante"],
  [60, "soixante"],
  [70, "septante"],
  [80, "quatre-vingt/huitante"],
  [90, "nonante"],
);
const LARGE = together(named([3, "mille"]), numbered(6, "million/millions milliard/milliards", 3));

const join = (ten: string, unit: string): string[] =>
  /^(?:une?|onze)$/.test(unit) ? [`${ten}-et-${unit}`, `${ten}-${unit}`] : [`${ten}-${unit}`];

const HYPHENATED = together(
  named([0, "zéro"], [80, "quatre-vingts"]),
  UNITS,
  TEENS,
  TENS,
  compounds(TENS, UNITS, join),
  compounds(named([60, "soixante"], [80, "quatre-vingt"]), TEENS, join),
);

export const numbers: Numbers = {
  decimal: ",",
  cardinals: together(HYPHENATED, new Map([...HYPHENATED].map(([name, value]) => [name.replaceAll("-", " "), value]))),
  ordinals: numbered(
    1,
    "premier/première deuxième troisième quatrième cinquième sixième septième huitième neuvième dixième",
  ),
  ordinalEndings: ["er|re|ère|e|ème"],
  scales: together(named([2, "cent/cents"]), LARGE),
  digitScales: together(LARGE, named([9, "md/mds"])),
  dozen: ["douzaines?"],
  joiners: [],
  halves: named([0.5, "demi/demie/un demi/une demi/une demie"]),
  andAHalf: [" et demie?"],
  point: ["virgule"],
  minus: [],
  belowZero: ["moins"],
  beforeCents: ["et"],
  afterCents: ["à|au|pour|sur"],
  articles: [],
  noNumber: ["(?<=pour |\\d ?)cents?|une(?= seconde)"],
  noNumberAlone: ["une?|demie?|(?<=\\b(?:un|tout|état|à) (?:\\w{1,20} )?)neuf"],
  labels: [
    "facture|(?<=\\b(?:la|ma|de|cette|votre|notre) )commande|compte|vol|chambre|salle|ticket|billet|option|taille",
    "bus|ligne|quai|étape|siège|porte|page|version|id|code|réf\\.?|référence|numéro|n[°º]",
  ],
  streets: ["(?:bis )?(?:rue|avenue|boulevard|bd|chemin|impasse|allée|quai)"],
  inYear: ["en|depuis"],
  beforeProduct: ["le|la|un|une|nouveau|nouvelle"],
  beforeShop: ["chez|de"],
  plurals: ["(?!(?:dans|sans|vers|plus|moins|puis|mais|depuis|après|alors|vous|nous|\\w+ous)\\b)\\w{3,}s"],
  theseFew: ["les|ces|mes"],
};
