import { LinkifyIt } from "linkify-it";
import { readGroups } from "../spellings/groups";
import { lazy } from "./lazy";
import { quoteOf, toPassage } from "./passage";

// A mail client makes a link of a bare example.com too.
const linkify = lazy(() => new LinkifyIt({ fuzzyLink: true, fuzzyIP: true, urlAuth: true }));

/** Countries' domains that are far more often a file's extension. */
const FILE_NAME = /^[\w.-]+\.(?:md|py|sh|rs|pl|pm|ps|cc|so|tf|mk|ml)$/i;
/** Fewer digits are an amount or a date, and a number that starts with + is a phone's. */
const ACCOUNT = /^\d{9,}$/;

/** The links, mail addresses and account numbers in a text, each once. */
export function linksIn(text: string): string[] {
  const passage = toPassage({ message: 0, block: 0, position: 0 }, text);
  const links = (linkify().match(text) ?? []).filter(({ raw }) => !FILE_NAME.test(raw));
  const accounts = readGroups(passage.text)
    .filter(({ kind, key }) => kind === "iban" || (kind === "digits" && ACCOUNT.test(key)))
    .map((group) => quoteOf({ ...group, passage }))
    .filter((account) => !/^\d{4}-\d\d-\d\d/.test(account) && !links.some(({ raw }) => raw.includes(account)));
  return [...new Set([...links.map(({ raw }) => raw.replace(/^mailto:/i, "")), ...accounts])];
}
