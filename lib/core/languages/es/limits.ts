import type { Limits } from "../topics/limits";

export const limits: Limits = {
  upper: [
    "como (?:máximo|mucho|muy tarde)|máximo|máx\\.?|a lo sumo|a más tardar|hasta|menos (?:de|que)|por debajo de",
    "antes del?|inferior a|(?:límite|presupuesto|tope) (?:de|es de|es)",
  ],
  lower: [
    "como (?:mínimo|poco|muy pronto)|mínimo|mín\\.|al menos|por lo menos|más (?:de|que)|por encima de|después del?",
    "superior a",
  ],
  upperAfter: ["o (?:menos|antes)|como (?:máximo|mucho|muy tarde)|a más tardar|máximo(?=[.,!]|$)"],
  lowerAfter: ["o (?:más|después)|en adelante|como (?:mínimo|poco)|al menos|mínimo(?=[.,!]|$)"],
  not: ["no|nunca|sin"],
  more: ["más (?:de|que|tarde de)|por encima de|después del?|pas(?:es?|ar) de|super(?:es?|ar)"],
  less: ["menos (?:de|que)|por debajo de|antes del?"],
  fillers: ["el|las?|los|de|a las?|unos"],
  upperDateOrTime: [],
  upperTime: [],
  lowerTime: ["a partir de las?"],
  lowerAmount: ["a partir de"],
  when: ["(?:después|antes) de"],
  noLimit: ["(?:aplaza|pospón|pospone|retrasa)\\w*[^.!?]* hasta(?: el| las?)?"],
};
