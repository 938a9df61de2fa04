"use client";

import { clsx } from "clsx";
import type { ChangeEvent, KeyboardEvent, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { escapeInvisible } from "@/components/ui/invisible";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { stepToOpenSlot } from "../slots/slot-focus";
import { Choices } from "./choices";
import type { InputKind } from "./input-kinds";

const MOST_RADIOS = 6;

interface TypedInputProps {
  label: string;
  kind: InputKind;
  text: string;
  choices?: readonly Json[];
  schema?: JsonObject;
  onChange: (text: string) => void;
}

export function TypedInput({ label, kind, text, choices = [], schema, onChange }: TypedInputProps): ReactNode {
  const t = useTranslations();
  const options = choices.map((choice) => ({
    key: JSON.stringify(choice),
    label:
      typeof choice === "boolean"
        ? t(choice ? "values.yes" : "values.no")
        : escapeInvisible(typeof choice === "string" && choice !== "" ? choice : JSON.stringify(choice)),
  }));
  if (kind === "choice" && options.length <= MOST_RADIOS) {
    return <Choices label={label} options={options} chosen={text} onChoose={onChange} />;
  }

  const control = {
    value: text,
    autoComplete: "off",
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  if (kind === "choice") {
    return (
      <Field label={label} hideLabel>
        <Select {...control}>
          <option value="">{t("form.choose")}</option>
          {options.map((option) => (
            <option key={option.key} value={option.key}>
              {option.label}
            </option>
          ))}
        </Select>
      </Field>
    );
  }
  if (kind === "text" || kind === "list" || kind === "numbers" || kind === "json") {
    const keys = isJsonObject(schema?.properties) ? Object.keys(schema.properties) : [];
    const hint = kind === "json" ? t("form.jsonHint", { keys: keys.join(", ") || "none" }) : t("form.listHint");
    return (
      <Field label={label} hideLabel hint={kind !== "text" && hint}>
        <Textarea
          {...control}
          placeholder={t("form.yourAnswer")}
          dir="auto"
          spellCheck={false}
          className="max-h-96 min-h-14 font-mono"
        />
      </Field>
    );
  }
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <Field label={label} hideLabel hint={kind === "instant" && t("form.zoneHint", { zone })}>
      <Input
        {...control}
        placeholder={t("form.yourAnswer")}
        type={{ line: "text", number: "text", date: "date", instant: "datetime-local" }[kind]}
        inputMode={kind === "number" ? "decimal" : undefined}
        dir="auto"
        spellCheck={false}
        autoCapitalize="off"
        onKeyDown={stepOnEnter}
        className={clsx("font-mono", kind !== "line" && "sm:max-w-60")}
      />
    </Field>
  );
}

/** Enter moves on, and never sends. */
function stepOnEnter(event: KeyboardEvent): void {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat && !event.nativeEvent.isComposing;
  if (event.key !== "Enter" || !isPlain) return;
  event.preventDefault();
  stepToOpenSlot(1);
}
