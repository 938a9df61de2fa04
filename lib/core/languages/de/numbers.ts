import { compounds, inflected, named, numbered, together } from "../names";
import type { Numbers } from "../topics/numbers";

const UNITS = numbered(1, "ein zwei drei vier fünf sechs sieben acht neun");
const TEENS = numbered(10, "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn");
const TENS = numbered(20, "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig", 10);
const DAY_TENS = numbered(20, "zwanzigst dreißigst", 10);
const SCALES = together(
  numbered(2, "hundert tausend"),
  numbered(6, "million/millionen milliarde/milliarden billion/billionen", 3),
);

const join = (ten: string, unit: string): string[] => [`${unit}und${ten}`];

export const numbers: Numbers = {
  decimal: ",",
  cardinals: together(
    numbered(0, "null eins/eine/einen/einem/einer zwo"),
    UNITS,
    TEENS,
    TENS,
    compounds(TENS, UNITS, join),
  ),
  ordinals: inflected(
    together(
      numbered(1, "erst zweit dritt viert fünft sechst siebt acht neunt"),
      inflected(TEENS, ["t"]),
      DAY_TENS,
      compounds(DAY_TENS, UNITS, join),
    ),
    ["e", "en", "er"],
  ),
  ordinalEndings: ["ten?"],
  scales: SCALES,
  digitScales: together(SCALES, named([3, "tsd"], [6, "mio"], [9, "mrd"])),
  dozen: ["dutzend"],
  joiners: ["und"],
  halves: together(
    named([0.5, "halbe/halben/ein halbes/eine halbe/einer halben/einen halben"], [1.5, "anderthalb"]),
    compounds(named([0.5, "einhalb"]), together(UNITS, TEENS), (half, whole) => [whole + half]),
  ),
  andAHalf: [],
  point: ["komma"],
  minus: ["minus"],
  belowZero: ["minus"],
  beforeCents: ["und"],
  afterCents: ["an|auf|für|überweisen|zahlen"],
  articles: [],
  noNumber: ["eine(?= sekunde)"],
  noNumberAlone: ["ein(?:e[mnr]?)?|halben?|achten?"],
  labels: [
    "rechnung|bestellung|auftrag|konto|flug|zimmer|raum|ticket|option|größe|schritt|sitz|gleis|seite|version|id|code",
    "bus|linie|pin|plz|nr\\.?|\\w*nummer|\\w*(?:straße|str\\.|weg|platz|allee|gasse)",
  ],
  streets: [],
  inYear: ["im jahre?|seit"],
  // Every noun has a capital, so an article does not mark a product.
  beforeProduct: [],
  beforeShop: ["bei|von"],
  plurals: ["rechnungen|bestellungen|artikel|stück|pakete"],
  theseFew: ["die|diese|meine|beiden?"],
};
