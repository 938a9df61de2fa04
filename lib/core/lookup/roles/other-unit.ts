import { isJsonObject } from "@/lib/contract/json";
import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberInJudgement } from "@/lib/core/remember";
import { onlyLooks } from "@/lib/core/request/actions";
import { reachOf } from "../doubt/bounds";
import type { ConversationIndex } from "../index-conversation";
import { isCurrencyCode, isSameCurrency } from "../numbers/currencies";
import { keyOfNumeral, shiftKey } from "../numbers/decimal";
import { measureOf } from "../numbers/measure";
import { readNumbers } from "../numbers/read-numbers";
import { isSameUnit, spellingsOfUnit, unitsIn } from "../numbers/units";
import type { Node } from "../results/index-results";
import { isMoney } from "../results/says-little";
import { soughtUnder } from "../records/sought-under";
import { toSearchValue, type SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import type { Mention } from "../spellings/spelling";
import { foldValue } from "../text/fold";
import { partOf, wholeOf } from "../text/parts";
import { isListed } from "../text/tell-language";
import { fieldWords } from "../text/field-words";
import { stem, stemsOfName, wordsOfName } from "../text/names";
import { textAfter, type Place } from "../text/passage";
import { wholeWords, WORD_START } from "../text/patterns";
import { warn } from "../warnings";
import { doubtOfEvery, type AskedInstead } from "./asked-instead";
import type { Held, RoleDoubt } from "./held";
import { isOwnItem } from "./own-item";
import { hasUnit, idleRivalsIn } from "./rivals-at";

/** How many of these make a whole one, as a power of ten. */
const DECIMALS: Record<string, number> = { wei: 18, gwei: 9, lamport: 9, satoshi: 8, sat: 8, micro: 6 };
const NAMED_UNIT = new RegExp(`\\b(${Object.keys(DECIMALS).join("|")})s?\\b(?!-(?!unit))`);

const { fields, roles } = EVERY_LANGUAGE;
const BASE_UNITS = wholeWords(`(?<!${WORD_START}${roles.excluding}(?: \\S+)? )${fields.baseUnits}`);

/** Null unless the field takes a token's smallest units, or thousands or millions. Cents are read as an amount of money is. */
const baseUnitsOf = rememberInJudgement((sought: SearchValue): { decimals: number | undefined } | null => {
  const words = `${sought.name} ${sought.about}`;
  if (fieldWords.hold("inThousands", words)) return { decimals: -3 };
  if (fieldWords.hold("inMillions", words)) return { decimals: -6 };
  if (!BASE_UNITS.test(words)) return null;
  const stated = /\b(\d\d?) decimal|\b10\^(\d\d?)\b/.exec(words)?.slice(1).join("");
  const decimals = stated === undefined ? DECIMALS[NAMED_UNIT.exec(words)?.[1] ?? ""] : Number(stated);
  return measureOf(sought).cents && (decimals ?? 2) === 2 ? null : { decimals };
});

/** For a field of base units, the ways in which the user may have given its value: as whole tokens, or as it is. */
export function inWholeTokens(sought: SearchValue): SearchValue[] {
  const key = keyOfNumeral(sought.text);
  const base = key === null ? null : baseUnitsOf(sought);
  if (key === null || !base) return [];
  const plain = { ...sought, name: "tokens", about: "" };
  return base.decimals === undefined ? [plain] : [{ ...plain, text: shiftKey(key, -base.decimals) }, plain];
}

/** "250 grams of saffron" is a quantity, where the call has the unit and the thing in fields beside it. */
export function inUnitBeside(
  sought: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): SearchValue[] {
  const unit = typeof sought.value === "number" ? beside.find(({ name }) => fieldWords.are("unit", name)) : undefined;
  const word = unit && spellingsOfUnit(unit.text.toLowerCase()).find(({ length }) => length > 2);
  if (word === undefined || measureOf(sought).kind !== "count") return [];
  const measured = { ...sought, about: `${sought.about} in ${word}` };
  const things = beside
    .filter((other) => other !== unit && /\p{L}{3}/u.test(other.text))
    .map(({ text }) => foldValue(text));
  const isOfThing = (mention: Mention): boolean => {
    const next = textAfter(reachOf(mention), 80).trimStart();
    return things.some((thing) => next.startsWith(thing) || next.replace(/^\p{L}{1,3}[ ']/u, "").startsWith(thing));
  };
  return findMentions(measured, index.user()).every(isOfThing) ? [measured] : [];
}

function isSaidInBaseUnits(mention: Place): boolean {
  return fieldWords.start("baseUnits", textAfter(mention, 40).trimStart());
}

/** A whole amount beside the token's `decimals` has yet to be divided. */
function isRaw({ name, value, parent }: Node): boolean {
  const words = wordsOfName(name);
  if (words.includes("raw") || BASE_UNITS.test(words.join(" "))) return true;
  const decimals = isJsonObject(parent?.value) ? Number(parent.value.decimals) : 0;
  const isAmount = isMoney(stemsOfName(name)) || name === "value";
  return decimals > 0 && isAmount && /^\d+$/.test(String(value)) && String(value).length >= decimals;
}

function isInOtherUnit(sought: SearchValue, node: Node): boolean {
  const measure = measureOf(sought);
  const isBase = baseUnitsOf(sought) !== null;
  if (isBase || measure.cents) return sought.text.includes(".");
  if (isRaw(node)) return measure.kind === "money" || isMoney(sought.stems);
  const record = isJsonObject(node.parent?.value) ? node.parent.value : {};
  const unit = record[`${node.name}_unit`] ?? record.unit;
  const given = measureOf(soughtUnder(`${node.name} ${typeof unit === "string" ? unit : ""}`, sought.value)).units;
  return given.some((theirs) => {
    const own = measure.units.filter(({ dimension }) => dimension === theirs.dimension && dimension !== "count");
    return own.length > 0 && !own.some((mine) => isSameUnit(mine, theirs));
  });
}

/** 40 in a field of base units, or a result's seconds in a field of minutes. */
export const otherUnit: RoleDoubt = ({ sought, mentions, node }) => {
  if (!/^-?[\d.]+$/.test(sought.text)) return null;
  if (node) return isInOtherUnit(sought, node) ? warn("other_unit") : null;
  const isConverted = sought.text !== String(sought.value);
  const takesBaseUnits = sought.field && baseUnitsOf(toSearchValue(sought.value, sought.field));
  if (mentions.length === 0 || !takesBaseUnits || sought.text === "0") return null;
  return mentions.some((mention) => isSaidInBaseUnits(mention) !== isConverted) ? null : warn("other_unit");
};

const SCALE = /^(?:°?([cf])|(c)elsius|(f)ahrenheit)$/;

function scaleOf(word: string): string | undefined {
  return SCALE.exec(word.toLowerCase())?.slice(1).join("");
}

/** "250 F", and the draft has 250 beside the scale C. */
export const otherScale: RoleDoubt = ({ sought }, { beside }) => {
  const scale =
    fieldWords.hold("replacement", sought.name) || fieldWords.hold("destination", sought.name)
      ? undefined
      : scaleOf(sought.text);
  const isInOther = (mention: Mention): boolean => {
    const given =
      mention.scale === "number" ? scaleOf(/^ ?(?:° ?)?([a-z]+)/.exec(textAfter(mention, 16))?.[1] ?? "") : undefined;
    return given !== undefined && given !== scale;
  };
  const isOther =
    scale !== undefined && beside.some(({ mentions }) => mentions.length > 0 && mentions.every(isInOther));
  return isOther ? warn("other_unit") : null;
};

/** "600 USD, I have euros already", and the draft has 600 beside EUR. With two currencies it is an exchange. */
export const otherCurrency: RoleDoubt = ({ sought }, { beside, drafted, index }) => {
  const code = sought.text.toLowerCase();
  if (!fieldWords.are("currency", sought.name) || !isCurrencyCode(code)) return null;
  const isInOther = ({ sought: amount, mentions }: Held): boolean => {
    const readings = mentions[0]?.scale === "number" ? (index.user().read(readNumbers).get(amount.text) ?? []) : [];
    return (
      readings.length > 0 &&
      readings.every(
        ({ unit }) => unit?.dimension === "money" && unit.name !== "cent" && !isSameCurrency(unit.name, code),
      )
    );
  };
  return beside.some(isInOther) && !drafted.some(({ text }) => isCurrencyCode(text.toLowerCase()))
    ? warn("other_unit")
    : null;
};

/** Whether the next words are the field's unit: one that is known, or any that its description has, such as "rpm". */
function isInFieldsUnit(place: Place, sought: SearchValue): boolean {
  const units = measureOf(sought).units.filter(({ dimension }) => !["count", "money", "time"].includes(dimension));
  const next = /^ (\p{L}+)(?: (\p{L}+))?/u.exec(textAfter(place, 40))?.slice(1) ?? [];
  const described: string[] = sought.about.match(/\p{L}{3,}/gu) ?? [];
  const isDescribed = (word = ""): boolean =>
    described.includes(word) &&
    !isListed(word) &&
    unitsIn(word)[0]?.dimension !== "count" &&
    !sought.stems.includes(stem(word));
  return hasUnit(place, units) || isDescribed(next.find((word) => !isListed(word ?? "")));
}

/** "3 rolls, 150 metres in all", and the draft has 3 for a length in metres. */
export const withoutUnit: RoleDoubt = (value, around) => {
  const { sought, mentions } = value;
  if (!mentions[0]?.scale || mentions[0].scale === "date" || around.rows.size > 1 || onlyLooks(around.doing()))
    return null;
  if (mentions.some((mention) => isInFieldsUnit(mention, sought))) return null;
  const measuredInstead: AskedInstead = (said) =>
    idleRivalsIn(wholeOf(said.mention.passage), said, around).find(
      (rival) => isInFieldsUnit(rival, sought) && !isOwnItem(partOf(said.mention), rival, around),
    );
  return sought.about === "" && measureOf(sought).units.length === 0
    ? null
    : doubtOfEvery(measuredInstead, value, around);
};
