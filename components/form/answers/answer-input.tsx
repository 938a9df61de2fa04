"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Select } from "@/components/ui/field";
import { SafeText } from "@/components/ui/safe-text";
import type { Form } from "@/lib/contract/form";
import type { Slot } from "@/lib/contract/slot";
import { fieldOf, useCase } from "../case-context";
import { Choices } from "./choices";
import { inputsFor, type InputKind, type Inputs } from "./input-kinds";
import { entryFor, type Entry } from "./read-entry";
import { TypedInput } from "./typed-input";

export type Answerable = Pick<Slot, "id" | "kind" | "value" | "draft">;
type Typed = Extract<Entry, { text: string }>;

const NOW = JSON.stringify("now");

function inputsOf(form: Form, slot: Answerable): Inputs {
  if (slot.kind === "value") return inputsFor(fieldOf(form, slot.id), slot.value ?? slot.draft);
  return { kinds: [slot.id === "intent:action" ? "line" : "choice"], choices: [] };
}

/** The entry with which a change of this value starts. */
export function startingEntry(form: Form, slot: Answerable): Entry {
  const [kind = "json"] = inputsOf(form, slot).kinds;
  return slot.id === "intent:timing" ? { kind, text: "" } : entryFor(kind, slot.value);
}

interface AnswerInputProps {
  slot: Answerable;
  label: string;
  entry: Typed | undefined;
  onChange: (entry: Typed) => void;
}

/** The input that fits the slot. */
export function AnswerInput({ slot, label, entry, onChange }: AnswerInputProps): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const choice = { label, chosen: entry?.text, onChoose: (text: string) => onChange({ kind: "choice", text }) };

  if (slot.id === "intent:timing") return <TimingInput label={label} entry={entry} onChange={onChange} />;
  if (slot.id === "intent:tool") {
    const { tool } = form.execution;
    return (
      <Choices
        {...choice}
        options={[{ key: JSON.stringify(tool), label: <SafeText text={t("rightTool", { tool })} /> }]}
      />
    );
  }
  if (slot.kind === "condition") {
    const options = [
      { key: "true", label: t("holds") },
      { key: "false", label: t("doesNotHold") },
    ];
    return <Choices {...choice} options={options} />;
  }

  const { kinds, choices } = inputsOf(form, slot);
  const kind = entry?.kind ?? kinds[0] ?? "json";
  return (
    <div className="flex items-start gap-2 max-sm:flex-col max-sm:items-stretch">
      <div className="min-w-0 flex-1">
        <TypedInput
          label={label}
          kind={kind}
          text={entry?.text ?? ""}
          choices={choices}
          schema={fieldOf(form, slot.id)?.schema}
          onChange={(text) => onChange({ kind, text })}
        />
      </div>
      {kinds.length > 1 && (
        <Select
          aria-label={t("kindOfValue")}
          value={kind}
          onChange={(event) => {
            const picked = event.target.value as InputKind;
            onChange({ kind: picked, text: picked === "choice" ? "" : (entry?.text ?? "") });
          }}
        >
          {kinds.map((each) => (
            <option key={each} value={each}>
              {t(`kinds.${each}`)}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

function TimingInput({ label, entry, onChange }: Omit<AnswerInputProps, "slot">): ReactNode {
  const t = useTranslations("form");
  const isLater = entry?.kind === "instant";
  return (
    <div className="flex flex-wrap items-start gap-1.5">
      <Choices
        label={label}
        options={[
          { key: NOW, label: t("now") },
          { key: "later", label: t("later") },
        ]}
        chosen={isLater ? "later" : entry?.text}
        onChoose={(key) => onChange(key === NOW ? { kind: "choice", text: NOW } : { kind: "instant", text: "" })}
      />
      {isLater && (
        <TypedInput
          label={t("dateAndTime")}
          kind="instant"
          text={entry.text}
          onChange={(text) => onChange({ kind: "instant", text })}
        />
      )}
    </div>
  );
}
