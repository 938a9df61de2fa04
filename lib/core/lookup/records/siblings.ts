import { isJsonObject } from "@/lib/contract/json";
import { OF_CONTACTS, OF_PEOPLE } from "@/lib/core/languages/topics/senses";
import { measureOf } from "../numbers/measure";
import type { Node } from "../results/index-results";
import { speaksOfMoney } from "../results/says-little";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { labelOf } from "../text/labels";
import { spacedName, wordsOfName } from "../text/names";
import { fieldsOf, type Scalar } from "./record-fields";

export type Sort = "amount" | "moment" | "contact" | "person";

/** A field of a record. Its key holds that of its object too where they are nested, as in `origin.address`. */
export interface Sibling {
  key: string;
  value: Scalar;
  sort: Sort;
  /** It could be meant without being named. A number whose key does not speak of money could not. */
  isLikely: boolean;
}

/** Values of one form can take each other's place. */
const FORMS: { sort: Sort; fits: (text: string, key: string) => boolean }[] = [
  { sort: "moment", fits: (text) => /^\d{4}-\d\d-\d\d(?:$|[T ]\d)/.test(text) },
  { sort: "moment", fits: (text) => /^\d\d?:\d\d(?::\d\d)?$/.test(text) },
  { sort: "contact", fits: (text) => /^[^\s@]+@[^\s@]+$/.test(text) },
  { sort: "contact", fits: (text) => /^\d+(?:\.\d+){3}$/.test(text) },
  {
    sort: "contact",
    fits: (text, key) => /^[+(\d][\d ()-]{6,}$/.test(text) && (text[0] === "+" || fieldWords.hold("phoneOrCard", key)),
  },
  { sort: "contact", fits: (text, key) => text.includes(" ") && fieldWords.hold("address", key) },
  { sort: "person", fits: (text, key) => /^[\p{L} ._-]+$/u.test(text) && labelOf(key, OF_PEOPLE).senses.length > 0 },
];

const AMOUNT: (typeof FORMS)[number] = {
  sort: "amount",
  fits: (text, key) =>
    /^[€$£]?\d+(?:\.\d+)?$/.test(text) && !fieldWords.end("code", key) && !fieldWords.hold("count", key),
};

const LONGEST_VALUE = 200;
const MOST_TYPED = 40;

interface Entry {
  key: string;
  value: Scalar;
}

/** As in `[{"type": "home", "value": ...}, {"type": "work", "value": ...}]`, where the type is the key. */
function typedEntries(record: Node, name: string): Entry[] {
  const items = Array.isArray(record.parent?.value) ? record.parent.value.slice(0, MOST_TYPED) : [];
  return items.flatMap((item) => {
    const [key, value] = isJsonObject(item) ? [item.type ?? item.label, item[name]] : [];
    const isTyped = typeof key === "string" && labelOf(key, OF_CONTACTS).senses.length > 0;
    return isTyped && typeof value === "string" ? [{ key, value }] : [];
  });
}

/** The fields of one name in the objects beside a record's: `origin.address` and `destination.address`. */
function nestedEntries({ parent, name: holder }: Node, name: string): Entry[] {
  if (!isJsonObject(parent?.value) || /\d/.test(holder)) return [];
  return fieldsOf(parent.value)
    .filter((field) => field.name === name && /^[^.\d]+\.[^.]+$/.test(field.path))
    .map(({ path, value }) => ({ key: path, value }));
}

/** A result's field, and those of its record that have another value of the same form. Null if there are none. */
export function siblingsOf(node: Node, sought: SearchValue): { own: Sibling; rivals: Sibling[] } | null {
  const record = (Array.isArray(node.parent?.value) ? node.parent : node).parent;
  const text = String(node.value);
  if (!record || !isJsonObject(record.value) || text.length > LONGEST_VALUE) return null;
  const { kind } = measureOf(sought);
  const isQuantity = kind === "other" && typeof sought.value === "number";
  const forms = kind === "money" || isQuantity ? [AMOUNT] : FORMS;
  const form = forms.find(({ fits }) => fits(text, spacedName(node.name)));
  if (!form) return null;

  const across = [typedEntries(record, node.name), nestedEntries(record, node.name)].find(({ length }) => length > 1);
  const key = across?.find(({ value }) => value === node.value)?.key ?? node.name;
  const beside = fieldsOf(record.value)
    .filter(({ path, name }) => name !== node.name && /^[^.]+(?:\.\d+)?$/.test(path))
    .map(({ name, value }) => ({ key: name, value }));
  // Where the call takes only a timestamp's day, another time on that day is the same value.
  const isSame = (other: string): boolean =>
    other === text || (form.sort === "moment" && other.startsWith(sought.text));
  const toSibling = (entry: Entry): Sibling => ({
    ...entry,
    sort: form.sort,
    isLikely: form !== AMOUNT || (Number(entry.value) !== 0 && (isQuantity || speaksOfMoney(entry.key))),
  });
  const rivals = [...beside, ...(across ?? [])].filter((entry) => {
    const other = String(entry.value).slice(0, LONGEST_VALUE);
    // Other numbers than money are of one sort where their keys end alike: `gross_kg` and `net_kg`.
    const isAlike = !isQuantity || wordsOfName(entry.key).at(-1) === wordsOfName(key).at(-1);
    return isAlike && !isSame(other) && form.fits(other, spacedName(entry.key));
  });
  return rivals.length > 0 ? { own: toSibling({ key, value: text }), rivals: rivals.map(toSibling) } : null;
}
