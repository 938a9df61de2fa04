"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { codePointName } from "@/components/ui/invisible";
import { SafeText } from "@/components/ui/safe-text";
import { useRegionalLocale } from "@/components/ui/time";
import type { Field } from "@/lib/contract/form";
import type { Json, JsonObject } from "@/lib/contract/json";
import { formatAmount } from "./format-amount";
import { formatMoment } from "./format-moment";
import { isLongText } from "./is-long-text";
import { foreignLetters } from "./mixed-scripts";
import { plainName } from "./plain-name";

export interface Reading {
  field?: Field;
  currency?: string | null;
  timeZone?: string | null;
}

/** A value in full. Where it is formatted, the exact value stands beside it. */
export function Value({ value, ...reading }: Reading & { value: Json }): ReactNode {
  const t = useTranslations("values");
  const formatted = useFormatted(value, reading);
  if (value === "") return <span className="text-muted italic">{t("emptyText")}</span>;
  if (typeof value === "object" && value !== null && Object.keys(value).length > 0) {
    return <Parts value={value} timeZone={reading.timeZone} />;
  }
  const exact = typeof value === "string" ? value : JSON.stringify(value);

  if (formatted !== null && formatted !== exact) {
    return (
      <span className="inline-flex flex-wrap items-baseline gap-x-2">
        <span className="font-medium tabular-nums">{formatted}</span>{" "}
        {formatted.replace(/[^\d.,-]/g, "") !== exact && (
          <span title={t("exact")} className="font-mono text-xs font-normal wrap-anywhere text-muted">
            {exact}
          </span>
        )}
      </span>
    );
  }
  // Whatever is not a phrase is set in a face that tells 0 from O and l from I.
  const isPhrase = typeof value === "string" && /^\P{N}* \P{N}*$/u.test(value.slice(0, 40));
  return (
    <>
      {isLongText(value) ? (
        <LongText text={value} />
      ) : (
        <SafeText edges text={exact} className={isPhrase ? "font-medium" : "font-mono"} />
      )}
      {typeof value === "string" && /^(true|false|null)$/.test(value) && (
        <span className="ml-2 text-xs text-muted">{t("asText")}</span>
      )}
      {typeof value === "string" && <MixedScripts letters={foreignLetters(value, reading.field?.name)} />}
    </>
  );
}

/** An object by its fields, and a list by its numbered rows. */
function Parts({ value, timeZone }: Pick<Reading, "timeZone"> & { value: JsonObject | Json[] }): ReactNode {
  return (
    <span className="flex flex-col gap-0.5 border-l pl-2.5">
      {Object.entries(value).map(([key, part]) => (
        <span key={key} className="flex flex-wrap items-baseline gap-x-2">
          <SafeText
            text={Array.isArray(value) ? `${Number(key) + 1}.` : plainName(key)}
            className="text-xs text-muted"
          />
          <span className="min-w-0">
            <Value value={part} timeZone={timeZone} />
          </span>
        </span>
      ))}
    </span>
  );
}

function useFormatted(value: Json, { field, currency = null, timeZone = null }: Reading): string | null {
  const t = useTranslations("values");
  const locale = useRegionalLocale();
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value === "number") return field ? formatAmount(value, field, currency, locale) : null;
  const moment = typeof value === "string" ? formatMoment(value, locale, timeZone) : null;
  return moment?.lacksZone ? t("noZone", { time: moment.text }) : (moment?.text ?? null);
}

function LongText({ text }: { text: string }): ReactNode {
  const t = useTranslations("values");
  return (
    <span className="block">
      <SafeText text={text} className="block font-mono text-xs leading-5 [tab-size:4] [unicode-bidi:plaintext]" />
      <span className="mt-1 block text-xs text-muted">
        {t("size", { lines: text.replace(/\n$/, "").split("\n").length, characters: [...text].length })}
      </span>
    </span>
  );
}

function MixedScripts({ letters }: { letters: string[] }): ReactNode {
  const t = useTranslations("values");
  if (letters.length === 0) return null;
  const named = letters.slice(0, 6).map((letter) => `${letter}\u200E (${codePointName(letter)})`);
  return (
    <span className="mt-1 flex gap-1.5 text-xs font-normal text-bad">
      <TriangleAlert aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      {t("mixedScripts", { letters: named.join(", ") })}
    </span>
  );
}
