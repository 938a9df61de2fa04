import { LIMITS } from "@/lib/contract/limits";

/** The text of one call. `item` counts the elements of an array, which may all stand on one line. */
export interface Entry {
  line: number;
  item?: number;
  text: string;
  fault?: string;
}

interface Splitter {
  push(text: string): Entry[];
  end(): Entry[];
}

/** Stops growing past the limit, so that a file with no line ends cannot fill the memory. */
function append(text: string, more: string): string {
  return text.length > LIMITS.bodyBytes ? text : text + more;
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

/** Splits a JSON array, or objects printed over several lines, by counting brackets. */
class ValueSplitter implements Splitter {
  private line = 1;
  private items = 0;
  private inArray = false;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private open: Entry | null = null;

  push(text: string): Entry[] {
    const entries: Entry[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const char = text.charAt(at);
      if (char === "\n") this.line++;
      if (this.open === null) {
        if (this.isBetweenValues(char)) continue;
        this.open = { line: this.line, item: ++this.items, text: "" };
        start = at;
      }
      const end = this.endOfValue(char, at);
      if (end === null) continue;
      entries.push({ ...this.open, text: append(this.open.text, text.slice(start, end)) });
      this.open = null;
    }
    if (this.open) this.open.text = append(this.open.text, text.slice(start));
    return entries;
  }

  end(): Entry[] {
    if (this.open && this.depth > 0) {
      return [{ ...this.open, fault: "This call is never closed, so nothing after its start could be read." }];
    }
    if (this.open) return [this.open];
    return this.inArray ? [{ line: this.line, text: "", fault: "The array is not closed: is the file cut off?" }] : [];
  }

  private isBetweenValues(char: string): boolean {
    if (char !== (this.inArray ? "]" : "[")) return /[\s,]/.test(char);
    this.inArray = !this.inArray;
    return true;
  }

  private endOfValue(char: string, at: number): number | null {
    // No JSON string holds a line end, so a stray quote spoils one line only.
    if (this.inString && char !== "\n") {
      this.inString = this.escaped || char !== '"';
      this.escaped = !this.escaped && char === "\\";
      return null;
    }
    this.inString = char === '"';
    this.escaped = false;
    if (char === "{" || char === "[") this.depth++;
    else if (this.depth > 0) return (char === "}" || char === "]") && --this.depth === 0 ? at + 1 : null;
    else if (char === "]") this.inArray = false;
    return this.depth === 0 && ",]\n".includes(char) ? at : null;
  }
}

function chooseSplitter(head: string): Splitter {
  return /^\s*(\[\s*[{\]]|\{[ \t]*\n)/.test(head) ? new ValueSplitter() : new LineSplitter();
}

/** Streams the calls of a file, as many at a time as have come in. */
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
