// An agent lays a proposal out in lines: headings, numbered steps, and bullets under those.
import { sentence } from "../lookup/text/clauses";
import type { Passage, Place } from "../lookup/text/passage";
import { rememberInJudgement } from "../remember";
import { textOf } from "../request/clauses";

const BULLET = /^(?:[-•|]|\* )/;
const STEP = /^(?:\*\*)?\d\d?[.)] /;
const LONGEST_HEADING = 80;

interface Line {
  place: Place;
  /** 0 for running text, 1 for a step and 2 for a bullet. */
  depth: number;
  /** The lines that it is listed under, the nearest first. */
  above: Line[];
  /** The lines that are listed straight after it. */
  under: Place[];
}

/** For each offset in a passage, its line. */
const linesOf = rememberInJudgement((passage: Passage): Line[] => {
  const lines: Line[] = [];
  let open: Line[] = [];
  let unbroken: Line[] = [];
  for (const text of passage.text.split("\n")) {
    const place = { passage, start: lines.length, end: lines.length + text.length };
    const depth = BULLET.test(text.trimStart()) ? 2 : STEP.test(text.trimStart()) ? 1 : 0;
    const line: Line = { place, depth, above: open.filter((other) => other.depth < depth), under: [] };
    unbroken = unbroken.filter((other) => other.depth < depth);
    for (const heading of unbroken) heading.under.push(place);
    unbroken.push(line);
    if (text.trim() !== "") open = [line, ...line.above];
    while (lines.length <= place.end) lines.push(line);
  }
  return lines;
});

function lineAt({ passage, start }: Place): Line {
  return linesOf(passage)[start] as Line;
}

export function lineOf(place: Place): Place {
  return lineAt(place).place;
}

export function isInList(place: Place): boolean {
  return lineAt(place).depth > 0;
}

/** The lines that are listed under a place's own, if that is a heading and no paragraph. */
export function linesUnder(place: Place): Place[] {
  const { place: line, under } = lineAt(place);
  return line.end - line.start > LONGEST_HEADING ? [] : under;
}

const lastSentenceOf = rememberInJudgement(({ place }: Line): Place => {
  const last = place.start + textOf(place).trimEnd().length - 1;
  return { ...place, start: last - sentence.before({ ...place, start: last }).length };
});

/** The lines that a place is listed under, the nearest first. Of a paragraph, its last sentence. */
export function headingsOf(place: Place): Place[] {
  return lineAt(place).above.map(lastSentenceOf);
}
