"use client";

import { useMemo, type KeyboardEvent, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { sentencesAbout } from "@/components/conversation/user-sentences";
import { Choices } from "@/components/inputs/choices";
import { TypedInput } from "@/components/inputs/typed-input";
import { Kbd } from "@/components/ui/kbd";
import { SafeText } from "@/components/ui/safe-text";
import { leavesOf } from "@/lib/contract/pointer";
import { useCase } from "../case-context";
import type { AnswerInputProps } from "./answer-input";

/** One for each digit key. */
const MOST_SENTENCES = 9;

/** What the user asked for: one of their sentences, each with a digit as its key, or else the person's own words. */
export function ActionInput({ label, entry, onChange }: Omit<AnswerInputProps, "slot">): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const sentences = useMemo(() => {
    const { blocks, tool, execution } = form;
    const values = leavesOf(execution.arguments).map(({ value }) => String(value));
    const about = [execution.tool, tool?.title ?? "", values.join(" ")];
    return sentencesAbout(blocks, { about, most: MOST_SENTENCES }).map(({ text }) => text);
  }, [form]);
  const choose = (text: string): void => onChange({ kind: "choice", text });

  function chooseByDigit(event: KeyboardEvent<HTMLElement>): void {
    if (!/^[1-9]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    // Also for a digit with no sentence, which would otherwise switch the view.
    event.preventDefault();
    const radio = event.currentTarget.querySelectorAll("input")[Number(event.key) - 1];
    radio?.focus();
    radio?.click();
  }

  const options = sentences.map((sentence, index) => ({
    key: JSON.stringify(sentence),
    label: (
      <span className="flex items-start justify-between gap-2">
        <SafeText text={sentence} className="min-w-0" />
        <Kbd hint chord={String(index + 1)} className="mt-0.5 text-muted" />
      </span>
    ),
  }));
  return (
    <div className="flex flex-col gap-1.5">
      {options.length > 0 && (
        <>
          <div onKeyDown={chooseByDigit}>
            <Choices
              isStacked
              label={t("userSentences")}
              options={options}
              chosen={entry?.kind === "choice" ? entry.text : undefined}
              onChoose={choose}
            />
          </div>
          <p className="text-xs text-muted">{t("ownWords")}</p>
        </>
      )}
      <TypedInput
        label={label}
        entry={entry?.kind === "line" ? entry : { kind: "line", text: "" }}
        onChange={onChange}
      />
    </div>
  );
}
