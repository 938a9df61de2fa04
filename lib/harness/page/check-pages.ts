import { readMarkup, TEXT, type Markup } from "./read-markup";
import type { CheckName } from "./shipped";

export interface Page {
  path: string;
  /** Null if the file is no longer what this run wrote. */
  content: string | null;
}

export interface Red {
  check: CheckName;
  /** The file to write again, if there is one. */
  path?: string;
  text: string;
}

/** One unclosed tag can make many more, and a small model mends few at a time. */
const MAX_FAULTS_A_CHECK = 3;
const SKELETON = [
  { name: "html", parent: "", place: "around everything after the doctype" },
  { name: "head", parent: "html", place: "directly inside <html>" },
  { name: "body", parent: "html", place: "directly inside <html>, after </head>" },
];

function structureFaults({ nodes }: Markup): string[] {
  const faults = SKELETON.flatMap(({ name, parent, place }) => {
    const found = nodes.filter((node) => node.name === name);
    return found.length === 1 && found[0]?.parent === parent ? [] : [`There must be one <${name}>, ${place}.`];
  });
  if (faults.length > 0) return faults;
  const positionOf = (name: string): number => nodes.findIndex((node) => node.name === name);
  if (positionOf("body") < positionOf("head")) return ["<head> must come before <body>."];
  const stray = nodes.find(({ name, parent }) =>
    name === TEXT ? ["", "html", "head"].includes(parent) : parent === "" && name !== "html",
  );
  if (!stray) return [];
  return [`${stray.name === TEXT ? "Text" : `<${stray.name}>`} on line ${stray.line} stands outside <body>.`];
}

function checkPage({ path, content }: Page): Red[] {
  const red = (check: CheckName, faults: string[]): Red[] =>
    faults.slice(0, MAX_FAULTS_A_CHECK).map((fault) => ({ check, path, text: `${path}: ${fault}` }));
  if (content === null) return red("written", ["It has changed or gone since you wrote it. Write it again."]);
  const markup = readMarkup(content);
  return [
    ...red("doctype", markup.hasDoctype ? [] : ["It must start with <!DOCTYPE html>."]),
    ...red("structure", structureFaults(markup)),
    ...red("balance", markup.unbalanced),
  ];
}

/** All that is red, for the pages of a run with the newest last. Each required text must stand in one of them. */
export function checkPages(pages: readonly Page[], required: readonly string[]): Red[] {
  const path = pages.at(-1)?.path;
  if (path === undefined) return [{ check: "written", text: "Nothing is written yet. Call write_file." }];
  const missing = required.filter((text) => !pages.some(({ content }) => content?.includes(text)));
  return [
    ...pages.flatMap(checkPage),
    ...missing.map((text): Red => ({ check: "requirements", path, text: `${path}: It must contain exactly: ${text}` })),
  ];
}
