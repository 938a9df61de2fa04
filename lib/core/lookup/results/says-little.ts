import { OF_AMOUNTS } from "@/lib/core/languages/topics/senses";
import { isCurrencyCode } from "../numbers/currencies";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { labelOf } from "../text/labels";
import { areRelated, spacedName, stemsOfName } from "../text/names";
import type { Node } from "./index-results";

const SMALL = 100;

export function isMoney(stems: string[]): boolean {
  const last = stems.length > 1 && isCurrencyCode(stems.at(-1) ?? "") ? -2 : -1;
  return fieldWords.are("moneyInResult", stems.at(last) ?? "");
}

/** "Minimum" and "monthly" may be said of any number. */
const OF_MONEY = OF_AMOUNTS.filter((sense) => !["least", "most", "recurring"].includes(sense));

/** Whether any word of a key says that it holds money: `tax`, `amount_paid`. */
export function speaksOfMoney(key: string): boolean {
  const name = spacedName(key);
  if (fieldWords.end("code", name) || fieldWords.end("count", name)) return false;
  return (
    fieldWords.hold("moneyInResult", name) || fieldWords.hold("money", name) || labelOf(key, OF_MONEY).senses.length > 0
  );
}

/** `days_left` and `tax_rate` have a word for money, and hold none. */
function isAllAboutMoney(key: string): boolean {
  return speaksOfMoney(key) && stemsOfName(key).every((word) => speaksOfMoney(word) || isCurrencyCode(word));
}

export function isYesOrNo({ text }: SearchValue): boolean {
  return /^(?:true|false|yes|no)$/i.test(text);
}

/** A value that many fields hold by chance: a boolean, a small number, an enum member, a letter or two. */
export function saysLittle(sought: SearchValue): boolean {
  const { text, members } = sought;
  return (
    text.length < 3 ||
    isYesOrNo(sought) ||
    members.length > 0 ||
    (/^-?\d+(?:\.\d|\.0+)?$/.test(text) && Math.abs(Number(text)) <= SMALL)
  );
}

/** Whether a field of a result is about what the slot is about. `tool` names a result that is nothing but a value. */
export function isRelated(sought: SearchValue, node: Node, tool: string): boolean {
  const stems = stemsOfName(node.name === "" ? tool : node.name);
  const holder = node.parent?.name ?? "";
  // The id of a user is not the id of a ticket.
  if (node.name === "id" && !/^(?:items|results?|data|records|rows|values?|)$/.test(holder))
    stems.push(...stemsOfName(holder));
  if (areRelated(sought.stems, stems)) return true;
  if (isMoney(sought.stems) && (isAllAboutMoney(node.name) || isMoney(stems) || /^prices$/i.test(holder))) return true;
  // In {"cabin": {"type": "economy"}} and {"result": 3}, it is the holder that says what the value is.
  const isBare = /^(?:result|value|output|data|name|type|code)$/.test(node.name);
  return isBare && areRelated(sought.stems, stemsOfName(holder || tool));
}
