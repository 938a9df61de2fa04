import { compounds, inflected, named, numbered, together } from "../names";
import type { Numbers } from "../topics/numbers";

const UNITS = numbered(1, "een/één/eén twee drie vier vijf zes zeven acht negen");
const TEENS = numbered(10, "tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien");
const TENS = numbered(20, "twintig dertig veertig vijftig zestig zeventig tachtig negentig", 10);
const ORDINAL_TENS = numbered(20, "twintigste dertigste", 10);
const SCALES = together(numbered(2, "honderd duizend"), numbered(6, "miljoen miljard biljoen", 3));
const HALF = named([0.5, "half/halve/eenhalf/eenhalve"]);

const join = (last: string, unit: string): string[] => [
  `${unit}${unit.endsWith("e") ? "ën" : "en"}${last}`,
  `${unit} en ${last}`,
];

export const numbers: Numbers = {
  decimal: ",",
  cardinals: together(named([0, "nul"]), UNITS, TEENS, TENS, compounds(TENS, UNITS, join)),
  ordinals: together(
    numbered(1, "eerste tweede derde vierde vijfde zesde zevende achtste negende"),
    inflected(TEENS, ["de"]),
    ORDINAL_TENS,
    compounds(ORDINAL_TENS, UNITS, join),
  ),
  ordinalEndings: ["e|de|ste"],
  scales: SCALES,
  digitScales: together(SCALES, named([3, "mille"], [6, "mln"], [9, "mld"])),
  dozen: ["dozijn"],
  joiners: [" en |en"],
  halves: together(
    named([0.5, "half/halve/een half/een halve"], [1.5, "anderhalf/anderhalve"]),
    compounds(HALF, together(UNITS, TEENS), join),
  ),
  andAHalf: [" en een half| ?ëneenhalf"],
  point: ["komma"],
  minus: ["minus|negatief"],
  belowZero: ["min|minus"],
  beforeCents: ["en"],
  afterCents: ["aan|naar|over"],
  articles: ["een"],
  noNumber: ["ten(?= (?:minste|hoogste|name|laste|gunste|behoeve|slotte|opzichte|aanzien))"],
  noNumberAlone: ["half"],
  labels: [
    "optie|maat|[a-z]+(?:straat|laan|weg|plein|gracht|kade)|factuur|bestelling|rekening|vlucht|kamer|\\w*nummer",
    "bus|tram|lijn|spoor|ticket|account|id|code|versie|pin|ref|nr\\.?",
  ],
  streets: [],
  inYear: ["in|sinds"],
  beforeProduct: ["de|het|een|nieuwe"],
  beforeShop: ["bij|van"],
  plurals: ["(?!(?:plus|minus|eens|straks|zoals|volgens|anders|namens|wegens|sinds)\\b)[a-z]{3,}s"],
  theseFew: ["de|deze|die|mijn|beide"],
};
