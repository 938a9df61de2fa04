"use client";

import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { escapeInvisible } from "@/components/ui/invisible";
import { useClock } from "@/components/ui/time";
import type { Json } from "@/lib/contract/json";
import { Choices } from "./choices";
import type { TextEntry } from "./entry";
import { readEntry } from "./read-entry";

const MOST_RADIOS = 6;

interface TypedInputProps {
  label: string;
  entry: TextEntry;
  choices?: readonly Json[];
  /** What follows from a time in the past. */
  ifPast?: string;
  secret?: boolean;
  onChange: (entry: TextEntry) => void;
}

/** The input for one plain value. */
export function TypedInput({ label, entry, choices = [], ifPast, secret, onChange }: TypedInputProps): ReactNode {
  const t = useTranslations("inputs");
  const { kind, text, zone } = entry;
  const setText = (typed: string): void => onChange({ kind, text: typed, zone });
  const options = choices.map((choice) => ({
    key: JSON.stringify(choice),
    label:
      typeof choice === "boolean"
        ? t(choice ? "yes" : "no")
        : escapeInvisible(typeof choice === "string" && choice !== "" ? choice : JSON.stringify(choice)),
  }));
  if (kind === "choice" && options.length <= MOST_RADIOS) {
    return <Choices label={label} options={options} chosen={text} onChoose={setText} />;
  }

  const control = {
    value: text,
    autoComplete: "off",
    onChange: (event: ChangeEvent<{ value: string }>) => setText(event.target.value),
  };
  if (kind === "choice") {
    return (
      <Field label={label} hideLabel>
        <Select {...control}>
          <option value="">{t("choose")}</option>
          {options.map((option) => (
            <option key={option.key} value={option.key}>
              {option.label}
            </option>
          ))}
        </Select>
      </Field>
    );
  }
  const typing = { ...control, placeholder: t("yourAnswer"), dir: "auto", spellCheck: false };
  // With "off", a browser would still offer the password that the person signs in with.
  const hidden = secret && kind !== "date" && kind !== "instant" && { type: "password", autoComplete: "new-password" };
  return (
    <Field label={label} hideLabel hint={kind === "instant" && <TimeHint entry={entry} ifPast={ifPast} />}>
      {kind === "text" && !secret ? (
        <Textarea {...typing} className="max-h-96 min-h-14 font-mono" />
      ) : (
        <Input
          {...typing}
          type={{ line: "text", text: "text", number: "text", date: "date", instant: "datetime-local" }[kind]}
          {...hidden}
          inputMode={kind === "number" ? "decimal" : undefined}
          autoCapitalize="off"
          className={clsx("font-mono", kind !== "line" && "sm:max-w-60")}
        />
      )}
    </Field>
  );
}

/** Says which zone a time is in, and warns if it has passed. */
function TimeHint({ entry, ifPast }: Pick<TypedInputProps, "entry" | "ifPast">): ReactNode {
  const t = useTranslations("inputs");
  const reading = readEntry(entry, useLocale());
  const now = useClock();
  const isPast = reading !== null && "value" in reading && Date.parse(String(reading.value)) < now;
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { zone } = entry;
  return (
    <>
      {zone === undefined && t("ownZone", { zone: own })}
      {zone === "" && t("noZone")}
      {zone && t("givenZone", { zone: `UTC${zone.replace(/z/i, "")}` })}
      {isPast && (
        <span role="alert" className="mt-0.5 flex gap-1.5 text-sm text-warn">
          <TriangleAlert aria-hidden className="mt-0.75 size-3.5 shrink-0" />
          {t("past")} {ifPast}
        </span>
      )}
    </>
  );
}
