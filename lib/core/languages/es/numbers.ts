import { compounds, inflected, named, numbered, together } from "../names";
import type { Numbers } from "../topics/numbers";

const UNITS = numbered(1, "uno/una/un dos tres cuatro cinco seis siete ocho nueve");
const TENS = numbered(30, "treinta cuarenta cincuenta sesenta setenta ochenta noventa", 10);
const HUNDREDS = numbered(200, "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient", 100);
const LARGE = named([3, "mil"], [6, "millón/millones"], [9, "mil millones"], [12, "billón/billones"]);

export const numbers: Numbers = {
  decimal: ",",
  cardinals: together(
    named([0, "cero"]),
    UNITS,
    numbered(10, "diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve"),
    numbered(20, "veinte veintiuno/veintiuna/veintiún veintidós veintitrés veinticuatro veinticinco"),
    numbered(26, "veintiséis veintisiete veintiocho veintinueve"),
    TENS,
    compounds(TENS, UNITS, (ten, unit) => [`${ten} y ${unit}`]),
    inflected(HUNDREDS, ["os", "as"]),
  ),
  ordinals: together(
    named([1, "primer"], [3, "tercer"]),
    inflected(numbered(1, "primer segund tercer cuart quint sext séptim octav noven décim"), ["o", "a"]),
  ),
  ordinalEndings: ["\\.?[ºª]|er|ro"],
  scales: together(named([2, "cien/ciento"]), LARGE),
  digitScales: LARGE,
  dozen: ["docenas?"],
  joiners: [],
  halves: named([0.5, "medio/media"]),
  andAHalf: [" y medi[oa]"],
  point: ["coma|punto"],
  minus: [],
  belowZero: ["menos"],
  beforeCents: ["con|y"],
  afterCents: ["a|al|para|por"],
  articles: [],
  noNumber: [
    "(?<=por )cien(?:to)?(?! (?:euros|dólares|pesos))|un(?= segundo)|(?<=\\bun )segundo|cuarto(?= de hora)",
    "(?<=\\b(?:y|menos) )cuarto",
  ],
  noNumberAlone: ["una?|medi[oa]|(?<=\\bcada )uno|uno(?= (?:de|que|más|nuevo)\\b)"],
  labels: [
    "factura|pedido|cuenta|vuelo|habitación|sala|ticket|billete|opción|talla|paso|asiento|puerta|página|versión|id",
    "autobús|línea|andén|código|ref\\.?|referencia|número|núm\\.?|n\\.?[°º]|(?:calle|avenida|plaza)(?: \\w+){1,2},?",
  ],
  streets: [],
  inYear: ["en|desde"],
  beforeProduct: ["el|la|un|una|nuev[oa]"],
  beforeShop: ["en|de"],
  plurals: ["(?!(?:menos|antes|después|gracias|entonces|mientras|pues|\\w+(?:nes|tes|les|ves))\\b)\\w{3,}s"],
  theseFew: ["l[oa]s|es[oa]s|est[oa]s|mis|amb[oa]s"],
};
