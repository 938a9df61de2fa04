import { LIMITS } from "@/lib/contract/limits";
import { isExactNumber } from "./exact-number";

export type Path = readonly (string | number)[];

/** What JSON.parse would let by. A path is only valid during the call. */
export interface Watcher {
  /** Whether keys and strings under this top-level key are checked. Top-level keys always are. */
  checks: (topLevelKey: string) => boolean;
  onDuplicateKey: (path: Path) => void;
  onLoneSurrogate: (path: Path) => void;
  /** Returns true to have the number read as a string. */
  onInexactNumber: (path: Path, literal: string) => boolean;
}

const NUMBER = /[-+.\deE]+/y;

function endOfString(text: string, start: number): number {
  let quote = text.indexOf('"', start + 1);
  for (;;) {
    let before = quote - 1;
    while (text[before] === "\\") before--;
    if ((quote - before) % 2 === 1) return quote + 1;
    quote = text.indexOf('"', quote + 1);
  }
}

function decode(literal: string): string {
  return literal.includes("\\") ? (JSON.parse(literal) as string) : literal.slice(1, -1);
}

/**
 * Walks a text that JSON.parse has accepted, in one pass and without recursion. Returns the text with the numbers
 * that the watcher chose in quotes, or null if it is nested too deeply.
 */
export function scanJson(text: string, watcher: Watcher): string | null {
  const path: (string | number)[] = [];
  const keysSeen: (Set<string> | null)[] = [];
  let expectsKey = false;
  let checked = false;
  let rewritten = "";
  let copiedUpTo = 0;

  const readKey = (key: string): void => {
    path[path.length - 1] = key;
    if (path.length === 1) checked = watcher.checks(key);
    const seen = keysSeen.at(-1);
    if (seen?.has(key)) watcher.onDuplicateKey(path);
    seen?.add(key);
    if (checked && !key.isWellFormed()) watcher.onLoneSurrogate(path);
  };

  for (let at = 0; at < text.length;) {
    const char = text.charAt(at);
    let end = at + 1;
    if (char === '"') {
      end = endOfString(text, at);
      if (expectsKey) readKey(decode(text.slice(at, end)));
      else if (checked && !decode(text.slice(at, end)).isWellFormed()) watcher.onLoneSurrogate(path);
      expectsKey = false;
    } else if (char === "{" || char === "[") {
      if (path.length === LIMITS.depth) return null;
      expectsKey = char === "{";
      keysSeen.push(expectsKey && (checked || path.length === 0) ? new Set() : null);
      path.push(expectsKey ? "" : 0);
    } else if (char === "}" || char === "]") {
      path.pop();
      keysSeen.pop();
      expectsKey = false;
    } else if (char === ",") {
      const segment = path.at(-1);
      if (typeof segment === "number") path[path.length - 1] = segment + 1;
      else expectsKey = true;
    } else if (char === "-" || (char >= "0" && char <= "9")) {
      NUMBER.lastIndex = at;
      NUMBER.test(text);
      end = NUMBER.lastIndex;
      const literal = text.slice(at, end);
      if (!isExactNumber(literal) && watcher.onInexactNumber(path, literal)) {
        rewritten += `${text.slice(copiedUpTo, at)}"${literal}"`;
        copiedUpTo = end;
      }
    }
    at = end;
  }
  return copiedUpTo === 0 ? text : rewritten + text.slice(copiedUpTo);
}
