import { Tokenizer, TokenizerMode, type Token, type TokenHandler } from "parse5";

const VOID = new Set("area base br col embed hr img input link meta param source track wbr".split(" "));
const FOREIGN = new Set(["svg", "math"]);
/** Inside these, the content of an svg or a math is HTML again. */
const BACK_TO_HTML = new Set(["foreignobject", "desc", "title", "mi", "mo", "mn", "ms", "mtext"]);

/** In a browser, the tree builder tells the tokenizer that these hold text and no tags. */
const TEXT_MODES = new Map<string, Tokenizer["state"]>([
  ["script", TokenizerMode.SCRIPT_DATA],
  ["plaintext", TokenizerMode.PLAINTEXT],
  ...["title", "textarea"].map((name) => [name, TokenizerMode.RCDATA] as const),
  ...["style", "iframe", "xmp", "noembed", "noframes"].map((name) => [name, TokenizerMode.RAWTEXT] as const),
]);

const UNFINISHED = new Map([
  ["eof-in-comment", "A comment is never closed with -->."],
  ["eof-in-tag", "The file ends inside a tag. Look for a missing quote or >."],
]);

export interface Markup {
  /** Only white space and comments stand before `<!DOCTYPE html>`. */
  hasDoctype: boolean;
  /** Each element and run of text, with the name of the element that it stands in: "" for none. */
  nodes: { name: string; parent: string; line: number }[];
  unbalanced: string[];
}

export const TEXT = "#text";

interface OpenElement {
  name: string;
  line: number;
  holdsForeign: boolean;
}

const lineOf = ({ location }: Token.Token): number => location?.startLine ?? 1;

/** It reads tokens and not a tree, because a parser mends the very faults that are to be found. */
class MarkupReader implements TokenHandler {
  readonly markup: Markup = { hasDoctype: false, nodes: [], unbalanced: [] };
  readonly tokenizer = new Tokenizer({ sourceCodeLocationInfo: true }, this);
  private readonly open: OpenElement[] = [];

  onDoctype({ name, forceQuirks }: Token.DoctypeToken): void {
    if (this.markup.nodes.length === 0) this.markup.hasDoctype ||= name === "html" && !forceQuirks;
  }

  onStartTag(token: Token.TagToken): void {
    const name = token.tagName;
    const isForeign = this.tokenizer.inForeignNode || FOREIGN.has(name);
    this.add(name, token);
    if (isForeign ? token.selfClosing : VOID.has(name)) return;
    const holdsForeign = isForeign && !BACK_TO_HTML.has(name);
    this.open.push({ name, line: lineOf(token), holdsForeign });
    this.tokenizer.inForeignNode = holdsForeign;
    if (!isForeign) this.tokenizer.state = TEXT_MODES.get(name) ?? TokenizerMode.DATA;
  }

  onEndTag(token: Token.TagToken): void {
    const tag = `</${token.tagName}> on line ${lineOf(token)}`;
    const at = this.open.findLastIndex(({ name }) => name === token.tagName);
    if (at < 0) return void this.markup.unbalanced.push(`${tag} closes nothing. Remove it.`);
    this.reportUnclosed(this.open.splice(at).slice(1), `before ${tag}`);
    this.tokenizer.inForeignNode = this.open.at(-1)?.holdsForeign ?? false;
  }

  onCharacter(token: Token.CharacterToken): void {
    this.add(TEXT, token);
  }

  onEof(): void {
    this.reportUnclosed(this.open, "before the end");
  }

  onParseError = ({ code }: { code: string }): void => {
    const fault = UNFINISHED.get(code);
    if (fault) this.markup.unbalanced.push(fault);
  };

  onComment(): void {}
  onNullCharacter(): void {}
  onWhitespaceCharacter(): void {}

  private add(name: string, token: Token.Token): void {
    this.markup.nodes.push({ name, parent: this.open.at(-1)?.name ?? "", line: lineOf(token) });
  }

  private reportUnclosed(elements: readonly OpenElement[], where: string): void {
    for (const { name, line } of elements.toReversed()) {
      this.markup.unbalanced.push(`<${name}> on line ${line} is not closed. Add </${name}> ${where}.`);
    }
  }
}

export function readMarkup(html: string): Markup {
  const reader = new MarkupReader();
  reader.tokenizer.write(html.replace(/^\uFEFF/, ""), true);
  return reader.markup;
}
