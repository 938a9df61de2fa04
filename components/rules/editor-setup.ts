import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, type Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { Problem } from "./problems";

const colour = (name: string): string => `var(--color-${name})`;

const highlighting = HighlightStyle.define([
  { tag: tags.propertyName, color: colour("accent") },
  { tag: tags.string, color: colour("good") },
  { tag: tags.comment, color: colour("muted"), fontStyle: "italic" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: colour("muted") },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "62dvh" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.7" },
  ".cm-content, .cm-gutter": { minHeight: "18rem" },
  ".cm-content": { padding: "0.5rem 0" },
  // A rule is one long line: where it wraps, the rest hangs under its start.
  ".cm-line": { padding: "0 0.75rem 0 calc(0.5rem + 6ch)", textIndent: "-6ch" },
  ".cm-cursor": { borderLeftColor: colour("ink") },
  ".cm-selectionBackground": { background: "color-mix(in srgb, var(--color-accent) 22%, transparent) !important" },
  ".cm-gutters": { background: colour("canvas"), color: colour("muted"), borderColor: colour("line") },
  ".cm-tooltip": { background: colour("raised"), borderColor: colour("line-strong"), maxWidth: "min(32rem, 90vw)" },
});

/** Tab is left to the browser, so that the keyboard is never trapped. */
export const EDITOR_SETUP: Extension = [
  minimalSetup,
  lintGutter(),
  lineNumbers(),
  EditorView.lineWrapping,
  yaml(),
  syntaxHighlighting(highlighting),
  theme,
];

/** From its column to the end of that word; without a column, its whole line. */
export function toDiagnostic(doc: Text, { severity, detail, line: number, column }: Problem): Diagnostic {
  const line = doc.line(Math.min(number, doc.lines));
  const start = column === undefined ? line.text.search(/\S|$/) : Math.min(column - 1, line.length);
  const length = column === undefined ? line.length - start : line.text.slice(start).search(/(?<=.)[\s,:]|$/);
  return { from: line.from + start, to: line.from + start + length, severity, message: detail };
}
