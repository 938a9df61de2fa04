"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Choices } from "@/components/inputs/choices";
import { entryFor, type Entry } from "@/components/inputs/entry";
import { TypedInput } from "@/components/inputs/typed-input";
import { ValueInput } from "@/components/inputs/value-input";
import { SafeText } from "@/components/ui/safe-text";
import type { Form } from "@/lib/contract/form";
import type { Slot } from "@/lib/contract/slot";
import { shapeOf, useCase } from "../case-context";
import { ActionInput } from "./action-input";

export type Answerable = Pick<Slot, "id" | "kind" | "value" | "draft" | "candidates">;

const NOW = JSON.stringify("now");

/** The entry with which a change of this value starts. */
export function startingEntry(form: Form, { id, kind, value }: Answerable): Entry {
  if (kind === "value") return entryFor(shapeOf(form, id), value);
  if (id === "intent:action") return { kind: "line", text: typeof value === "string" ? value : "" };
  return { kind: "choice", text: "" };
}

export interface AnswerInputProps {
  slot: Answerable;
  label: string;
  entry: Entry | undefined;
  onChange: (entry: Entry) => void;
}

/** The input that fits the slot. */
export function AnswerInput({ slot, ...input }: AnswerInputProps): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  if (slot.kind === "value")
    return <ValueInput {...input} shape={shapeOf(form, slot.id)} like={slot.value ?? slot.draft} />;
  if (slot.id === "intent:action") return <ActionInput {...input} />;
  if (slot.id === "intent:timing") return <TimingInput {...input} />;

  const { label, entry, onChange } = input;
  const { tool } = form.execution;
  const options =
    slot.id === "intent:tool"
      ? [{ key: JSON.stringify(tool), label: <SafeText text={t("rightTool", { tool })} /> }]
      : [
          { key: "true", label: t("holds") },
          { key: "false", label: t("doesNotHold") },
        ];
  return (
    <Choices
      label={label}
      options={options}
      chosen={entry?.kind === "choice" ? entry.text : undefined}
      onChoose={(text) => onChange({ kind: "choice", text })}
    />
  );
}

function TimingInput({ label, entry, onChange }: Omit<AnswerInputProps, "slot">): ReactNode {
  const t = useTranslations("form");
  return (
    <div className="flex flex-wrap items-start gap-1.5">
      <Choices
        label={label}
        options={[
          { key: NOW, label: t("now") },
          { key: "instant", label: t("later") },
        ]}
        chosen={entry?.kind === "choice" ? entry.text : entry?.kind}
        onChoose={(key) => onChange(key === NOW ? { kind: "choice", text: NOW } : { kind: "instant", text: "" })}
      />
      {entry?.kind === "instant" && (
        <TypedInput label={t("dateAndTime")} entry={entry} ifPast={t("runsAtOnce")} onChange={onChange} />
      )}
    </div>
  );
}
