"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import { Value, type Reading } from "@/components/values/value";
import type { Form } from "@/lib/contract/form";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { fieldOf, useCase } from "../case-context";

/** How to read a slot's value. A currency counts only from the same record, and only once it has a source. */
export function readingOf(form: Form, slot: string): Reading {
  const field = fieldOf(form, slot);
  const record = field && valueAt(form.execution.arguments, slot.slice(0, slot.lastIndexOf("/")));
  const code = isJsonObject(record) ? (record.currency ?? record.currency_code ?? record.currencyCode) : null;
  const currency = typeof code === "string" && /^[a-z]{3}$/i.test(code) ? code.toUpperCase() : null;
  return { field, currency, timeZone: form.timeZone };
}

export function SlotValue({ slot, value }: { slot: string; value: Json }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  if (slot === "intent:timing" && value === "now") return <span className="font-medium">{t("now")}</span>;
  if (slot === "intent:action" && typeof value === "string") return <SafeText text={value} className="font-medium" />;
  return <Value value={value} {...readingOf(form, slot)} />;
}
