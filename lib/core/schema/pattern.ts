import { RE2JS } from "re2js";
import { rememberByText } from "../remember";

type Matcher = (text: string) => boolean;

const MAX_LENGTH = 10_000;

/** A schema's `pattern` as a test that takes linear time, or null if it cannot be one (a back-reference, say). */
export const matcherFor = rememberByText(1000, (pattern): Matcher | null => {
  if (pattern.length > MAX_LENGTH) return null;
  return linearMatcher(pattern) ?? withLeadingLookAhead(pattern);
});

export function isPattern(pattern: string): boolean {
  try {
    // Only parsed, never run.
    new RegExp(pattern);
    return true;
  } catch {
    return matcherFor(pattern) !== null;
  }
}

function linearMatcher(pattern: string): Matcher | null {
  try {
    const flags = /\(\?<[=!]/.test(pattern) ? RE2JS.LOOKBEHINDS : 0;
    const expression = RE2JS.compile(RE2JS.translateRegExp(pattern), flags);
    return (text) => expression.test(text);
  } catch {
    return null;
  }
}

/** `^(?=A)B` is `^A` and `^B`. That is how look-aheads nearly always stand, as in the patterns for mail addresses. */
function withLeadingLookAhead(pattern: string): Matcher | null {
  const tests: Matcher[] = [];
  let rest = pattern.slice(1);
  while (pattern.startsWith("^") && /^\(\?[=!]/.test(rest)) {
    const end = outermostSigns(rest).find(({ sign }) => sign === ")")?.index;
    const ahead = end === undefined ? null : linearMatcher(`^(?:${rest.slice(3, end)})`);
    if (end === undefined || ahead === null) return null;
    tests.push(rest[2] === "=" ? ahead : (text) => !ahead(text));
    rest = rest.slice(end + 1);
  }
  // After a `|`, the look-aheads would no longer count.
  if (tests.length === 0 || outermostSigns(rest).some(({ sign }) => sign === "|")) return null;
  const body = linearMatcher(`^(?:${rest})`);
  return body && ((text) => body(text) && tests.every((test) => test(text)));
}

/** Each `|` outside all groups, and each `)` that ends an outermost group. */
function outermostSigns(pattern: string): { sign: string; index: number }[] {
  const signs = [];
  let depth = 0;
  for (const { 0: sign, index } of pattern.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]?|[()|]/gs)) {
    if (sign === "(") depth++;
    if (sign === ")") depth--;
    if (depth === 0 && (sign === ")" || sign === "|")) signs.push({ sign, index });
  }
  return signs;
}
