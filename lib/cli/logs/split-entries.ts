import { JSONParser } from "@streamparser/json";
import { InputError } from "../check/input-error";

/** A whole export can be one entry. This is below the longest string that Node can hold. */
export const MAX_ENTRY_CHARACTERS = 2 ** 28;

/** The text of one JSON value. `item` counts the elements of arrays, which may all be on one line. */
export interface Entry {
  line: number;
  item?: number;
  /** Counts the arrays of a file that has several. */
  array?: number;
  text: string;
  fault?: string;
}

interface Splitter {
  push(text: string): Entry[];
  end(): Entry[];
}

/** Stops growing past the limit, so that a file with no line ends cannot fill the memory. */
function append(text: string, more: string): string {
  return text.length > MAX_ENTRY_CHARACTERS ? text : text + more;
}

class LineSplitter implements Splitter {
  private line = 1;
  private open = "";

  push(text: string): Entry[] {
    const [first = "", ...rest] = text.split("\n");
    const entries: Entry[] = [];
    this.open = append(this.open, first);
    for (const next of rest) {
      entries.push(...this.end());
      this.line++;
      this.open = next;
    }
    return entries;
  }

  end(): Entry[] {
    return this.open.trim() === "" ? [] : [{ line: this.line, text: this.open }];
  }
}

/** Cut like this, a value always ends where a piece does. */
const PIECE = /[^}\]\n]*[}\]\n]?/y;
const BETWEEN_VALUES = /[^\S\n]+|[\n,[\]{]|[^,\]\n]+/y;

/** Splits a JSON array, or objects printed over several lines. It keeps their text, which is read strictly later. */
class ValueSplitter implements Splitter {
  private line = 1;
  private items = 0;
  private arrays = 0;
  private inArray = false;
  private open: { entry: Entry; parser: JSONParser } | null = null;
  /** The start of the present line, and of the line on which the newest value began. */
  private margin = "";
  private indent = 0;
  private skipping = false;

  push(text: string): Entry[] {
    const entries: Entry[] = [];
    for (let at = 0; at < text.length;) {
      const pattern = this.open ? PIECE : BETWEEN_VALUES;
      pattern.lastIndex = at;
      const [piece = ""] = pattern.exec(text) ?? [];
      at += piece.length;
      const entry = this.open ? this.feed(this.open, piece) : this.start(piece);
      if (entry) entries.push(entry);
      if (!/\S/.test(this.margin)) this.margin += piece;
      if (piece.endsWith("\n")) [this.line, this.margin] = [this.line + 1, ""];
    }
    return entries;
  }

  end(): Entry[] {
    if (this.open) return [{ ...this.open.entry, fault: "This value is never closed: is the file cut off?" }];
    const fault = this.skipping
      ? "What follows the fault could not be read."
      : "The array is not closed: is the file cut off?";
    return this.inArray ? [{ line: this.line, text: "", fault }] : [];
  }

  private start(piece: string): Entry | null {
    if (/^[\s,]*$/.test(piece)) return null;
    // After a fault, only the layout shows where the next value is: on a line that is indented no deeper.
    this.skipping &&= /\S/.test(this.margin) || this.margin.length > this.indent || /^[}"]/.test(piece);
    if (this.skipping) return null;
    if (piece === "]" || (piece === "[" && !this.inArray)) {
      this.inArray = piece === "[";
      if (this.inArray) this.arrays++;
      return null;
    }
    const entry = { line: this.line, item: ++this.items, array: this.arrays, text: "" };
    if (piece !== "{" && piece !== "[") return { ...entry, text: piece };
    this.indent = this.margin.search(/\S|$/);
    this.open = { entry, parser: new JSONParser({ paths: [], keepStack: false }) };
    this.open.parser.onValue = () => {};
    return this.feed(this.open, piece);
  }

  private feed({ entry, parser }: { entry: Entry; parser: JSONParser }, piece: string): Entry | null {
    entry.text = append(entry.text, piece);
    try {
      parser.write(piece);
      if (!parser.isEnded) return null;
    } catch {
      this.skipping = true;
    }
    this.open = null;
    return entry;
  }
}

function chooseSplitter(head: string): Splitter {
  if (/^.{0,3}[^\P{Cc}\s]/u.test(head)) throw new InputError("It is not text. If it is compressed, unpack it first.");
  return /^\s*(\[\s*[{[\]]|\{[ \t]*\n)/.test(head) ? new ValueSplitter() : new LineSplitter();
}

/** Streams the entries of a file, as many at a time as have come in. */
export async function* splitEntries(texts: AsyncIterable<string>): AsyncGenerator<Entry[]> {
  let head = "";
  let splitter: Splitter | undefined;
  for await (const text of texts) {
    if (splitter) yield splitter.push(text);
    // Two visible characters tell the forms apart.
    else if (/\S\s*\S/.test((head += text))) yield (splitter = chooseSplitter(head)).push(head);
  }
  if (!splitter) yield (splitter = chooseSplitter(head)).push(head);
  yield splitter.end();
}
