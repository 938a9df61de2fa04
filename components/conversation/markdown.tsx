import type { Nodes, Parents } from "mdast";
import { useMemo, type ReactNode } from "react";
import { VisibleText } from "@/components/ui/safe-text";
import { MarkedText, PLACE_MARK, type Span } from "./json-tree";
import { isPartOfWord, parseMarkdown, rangeOf, shownRange, type Range } from "./parse-markdown";

/** Deeper than this, a part is shown as it was typed. */
const DEEPEST = 12;

const PLAIN_PARTS = {
  paragraph: ["p", ""],
  heading: ["p", "font-semibold text-ink"],
  blockquote: ["blockquote", "flex flex-col gap-1.5 border-l-2 pl-2.5"],
  strong: ["strong", "font-semibold text-ink"],
  emphasis: ["em", ""],
  tableRow: ["tr", "first:font-medium"],
  tableCell: ["td", "border px-1.5 py-0.5 align-top"],
} as const;

interface PartProps<Node> {
  node: Node;
  source: string;
  marked: Range | undefined;
  depth: number;
}

/**
 * A message, with the chosen stretch of its source marked. It makes no link, image or HTML: those are shown as they
 * were typed, so nothing in a message can hide, load or lead anywhere.
 */
export function Markdown({ text, span }: { text: string; span: Span | undefined }): ReactNode {
  const root = useMemo(() => parseMarkdown(text), [text]);
  if (root === null) return <MarkedText text={text} span={span} />;
  const marked = span && { start: span.start ?? 0, end: span.end ?? text.length };
  return (
    <div dir="auto" className="flex flex-col gap-1.5 wrap-anywhere whitespace-pre-wrap [unicode-bidi:isolate]">
      <Children node={root} source={text} marked={marked} depth={0} />
    </div>
  );
}

function Children({ node, depth, ...shared }: PartProps<Parents>): ReactNode {
  return node.children.map((child, index) => <Part key={index} node={child} depth={depth + 1} {...shared} />);
}

function Part(props: PartProps<Nodes>): ReactNode {
  const { node, source, marked, depth } = props;
  const range = rangeOf(node);
  const asTyped = (part: Range): ReactNode => <Words source={source} range={part} marked={marked} />;
  if (depth > DEEPEST || isPartOfWord(node, source)) return asTyped(range);

  switch (node.type) {
    case "text":
      return <Words source={source} range={range} marked={marked} shown={node.value} />;
    case "inlineCode":
    case "code": {
      // A fence's own line names a language, and is no part of the code.
      const start = node.type === "code" ? source.indexOf("\n", range.start) + 1 : range.start;
      return (
        <code className={`rounded bg-sunken font-mono text-xs ${node.type === "code" ? "block p-2" : "px-1"}`}>
          <Words source={source} range={{ ...range, start }} marked={marked} shown={node.value} />
        </code>
      );
    }
    case "list": {
      const List = node.ordered ? "ol" : "ul";
      return (
        <List className="flex flex-col gap-0.5">
          {node.children.map((item, index) => {
            const { start } = rangeOf(item);
            // An item keeps the number that was typed: "250. That is all" starts with an amount.
            const number = /^\d+[.)]/.exec(source.slice(start, start + 10))?.[0];
            return (
              <li key={index} className="flex gap-1.5">
                <span className="shrink-0 tabular-nums">
                  {number ? asTyped({ start, end: start + number.length }) : "•"}
                </span>
                <div className="flex min-w-0 flex-col gap-0.5">
                  <Children {...props} node={item} />
                </div>
              </li>
            );
          })}
        </List>
      );
    }
    case "table":
      return (
        <table className="border-collapse text-xs">
          <tbody>
            <Children {...props} node={node} />
          </tbody>
        </table>
      );
    case "link": {
      const last = node.children.at(-1);
      if (last === undefined) return asTyped(range);
      return (
        <>
          <Children {...props} node={node} />{" "}
          <span className="text-muted">{asTyped({ ...range, start: source.indexOf("(", rangeOf(last).end) })}</span>
        </>
      );
    }
    case "thematicBreak":
      return <hr />;
    case "break":
      return "\n";
    case "paragraph":
    case "heading":
    case "blockquote":
    case "strong":
    case "emphasis":
    case "tableRow":
    case "tableCell": {
      const [Tag, className] = PLAIN_PARTS[node.type];
      return (
        <Tag className={className}>
          <Children {...props} node={node} />
        </Tag>
      );
    }
    default:
      return asTyped(range);
  }
}

interface WordsProps {
  source: string;
  range: Range;
  marked: Range | undefined;
  /** What that range of the source says, if not itself. */
  shown?: string;
}

function Words({ source, range, marked, shown = source.slice(range.start, range.end) }: WordsProps): ReactNode {
  const mark = marked && shownRange(source, range, shown, marked);
  if (!mark) return <VisibleText text={shown} />;
  return (
    <>
      <VisibleText text={shown.slice(0, mark.start)} />
      <mark data-place className={PLACE_MARK}>
        <VisibleText text={shown.slice(mark.start, mark.end)} />
      </mark>
      <VisibleText text={shown.slice(mark.end)} />
    </>
  );
}
