// An agent lays a proposal out in lines: headings, numbered steps, and bullets under those.
import { textOf } from "../request/clauses";
import { sentence } from "../lookup/text/clauses";
import type { Place } from "../lookup/text/passage";

const BULLET = /^(?:[-•|]|\* )/;
const STEP = /^(?:\*\*)?\d\d?[.)] /;
/** How many lines above a place its headings are looked for. */
const MOST_LINES = 40;
const LONGEST_HEADING = 80;

export function lineOf({ passage, start }: Place): Place {
  const end = passage.text.indexOf("\n", start);
  return {
    passage,
    start: start === 0 ? 0 : passage.text.lastIndexOf("\n", start - 1) + 1,
    end: end < 0 ? passage.text.length : end,
  };
}

/** 0 for running text, 1 for a step and 2 for a bullet. */
function depthOf(line: Place): number {
  const text = textOf(line).trimStart();
  return BULLET.test(text) ? 2 : STEP.test(text) ? 1 : 0;
}

export function isInList(place: Place): boolean {
  return depthOf(lineOf(place)) > 0;
}

/** The lines that are listed under a place's own, if that is a heading and no paragraph. */
export function linesUnder(place: Place): Place[] {
  const lines: Place[] = [];
  let line = lineOf(place);
  if (line.end - line.start > LONGEST_HEADING) return [];
  const depth = depthOf(line);
  while (lines.length < MOST_LINES && line.end + 1 < line.passage.text.length) {
    line = lineOf({ ...line, start: line.end + 1 });
    if (depthOf(line) <= depth) break;
    lines.push(line);
  }
  return lines;
}

/** The lines that a place is listed under, the nearest first. Of a paragraph, its last sentence. */
export function headingsOf(place: Place): Place[] {
  const headings: Place[] = [];
  let line = lineOf(place);
  let depth = depthOf(line);
  for (let count = 0; count < MOST_LINES && depth > 0 && line.start > 0; count++) {
    line = lineOf({ ...line, start: line.start - 1 });
    if (depthOf(line) >= depth || textOf(line).trim() === "") continue;
    const last = Math.max(line.start, line.start + textOf(line).trimEnd().length - 1);
    headings.push({ ...line, start: last - sentence.before({ ...line, start: last }).length });
    depth = depthOf(line);
  }
  return headings;
}
