"use client";

import { clsx } from "clsx";
import { diffWordsWithSpace, structuredPatch } from "diff";
import { Fragment, useMemo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { VisibleText } from "@/components/ui/safe-text";

interface Line {
  sign: string;
  text: string;
  /** In the new text. */
  number: number | null;
}

const CONTEXT = 2;

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** Runs of changed lines with a little context. Texts that have too little in common are shown whole. */
function hunksOf(before: string, after: string): Line[][] {
  const [old, next] = [linesOf(before), linesOf(after)];
  const ended = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", ended(old), ended(next), "", "", { context: CONTEXT, maxEditLength: 2000 });
  const whole = { newStart: 1, lines: [...old.map((line) => `-${line}`), ...next.map((line) => `+${line}`)] };
  return (patch?.hunks ?? [whole]).map(({ newStart, lines }) => {
    let number = newStart;
    return lines.map((line) => ({
      sign: line.charAt(0),
      text: line.slice(1),
      number: line[0] === "-" ? null : number++,
    }));
  });
}

/** The line that this one replaces or is replaced by, where a single line was edited. */
function counterpart(lines: Line[], index: number): Line | undefined {
  const first = lines[index]?.sign === "-" ? index : index - 1;
  const signs = [-1, 0, 1].map((offset) => lines[first + offset]?.sign ?? " ").join("");
  return /^[^-]-\+$/.test(signs) ? lines[first === index ? index + 1 : first] : undefined;
}

function Words({ line, other }: { line: Line; other?: Line }): ReactNode {
  const words = other && diffWordsWithSpace(other.text, line.text, { maxEditLength: 30 });
  if (!words) return <VisibleText text={line.text} />;
  const marked = clsx("rounded-xs font-semibold", line.sign === "+" ? "bg-good/20" : "bg-bad/20");
  return words
    .filter(({ removed }) => !removed)
    .map(({ added, value }, index) => (
      <span key={index} className={added ? marked : undefined}>
        <VisibleText text={value} />
      </span>
    ));
}

export function LineDiff({ before, after, label }: { before: string; after: string; label: string }): ReactNode {
  const t = useTranslations("rules");
  const hunks = useMemo(() => hunksOf(before, after), [before, after]);
  if (hunks.length === 0) return <p className="text-muted">{t("sameText")}</p>;
  return (
    <div role="group" aria-label={label} className="overflow-hidden rounded-lg border py-1 font-mono text-xs leading-5">
      {hunks.map((lines, position) => (
        <Fragment key={position}>
          {position > 0 && <div className="my-1 border-t border-dashed border-line-strong" />}
          {lines.map((line, index) => {
            const Tag = ({ "+": "ins", "-": "del" } as const)[line.sign] ?? "div";
            const wash = { ins: "bg-good-wash", del: "bg-bad-wash", div: "text-soft" }[Tag];
            return (
              <Tag key={index} className={clsx("flex gap-2 pr-2 no-underline", wash)}>
                <span className="w-8 shrink-0 text-right text-muted select-none">{line.number}</span>
                <span className="w-2 shrink-0 select-none">{line.sign.replace("-", "−")}</span>
                <bdi dir="ltr" className="min-w-0 wrap-anywhere whitespace-pre-wrap">
                  <Words line={line} other={counterpart(lines, index)} />
                </bdi>
              </Tag>
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}
