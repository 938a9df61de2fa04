"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import type { Json } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { describeRecord, inFull, recordAround, textOf } from "./describe-record";

const MOST_FIELDS = 14;

interface RecordViewProps {
  root: Json;
  /** To a record, or to a value in one. */
  pointer: string;
  /** The result or the state that `root` is. */
  origin: string | null;
  /** The classes of the mark on the value at `pointer`. */
  mark: string;
}

/** A record in a few lines, under the way to it. Its fields say which of many like it this is. */
export function RecordView({ root, pointer, origin, mark }: RecordViewProps): ReactNode {
  const t = useTranslations("conversation");
  const [showsAll, setShowsAll] = useState(false);
  const place = recordAround(root, pointer);
  const lines = describeRecord(place.record);
  const traits = showsAll
    ? lines.map((line) => ({ ...line, text: inFull(valueAt(place.record, line.pointer) ?? null) }))
    : lines;
  const hit = traits.find((trait) => `${pointer}/`.startsWith(`${place.pointer}${trait.pointer}/`));
  const shown = traits.filter((trait, index) => showsAll || index < MOST_FIELDS || trait === hit);
  const value = textOf(valueAt(root, pointer) ?? null);
  return (
    <>
      <p>
        <SafeText text={[origin, ...place.path].filter(Boolean).join(" › ")} className="font-mono" />
        {place.isOnly && ` ${t("onlyOne")}`}
      </p>
      <p className="flex flex-wrap gap-x-3">
        {shown.map((trait, index) => {
          const [group, name] = trait.names;
          const at = trait === hit ? trait.text.indexOf(value) : -1;
          return (
            <span key={trait.pointer} className="min-w-0">
              {name !== undefined && group !== shown[index - 1]?.names[0] && <SafeText text={`${group}: `} />}
              <SafeText text={name ?? group ?? ""} />{" "}
              {trait === hit ? (
                <span className="text-ink">
                  {at > 0 && <SafeText text={trait.text.slice(0, at)} />}
                  <mark className={mark}>
                    <SafeText text={value} />
                  </mark>
                  {at >= 0 && <SafeText text={trait.text.slice(at + value.length)} />}
                </span>
              ) : (
                <SafeText text={trait.text} className="text-ink" />
              )}
            </span>
          );
        })}
        {!showsAll && (shown.length < traits.length || traits.some(({ text }) => text.includes("…"))) && (
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            {shown.length < traits.length ? t("moreFields", { count: traits.length - shown.length }) : t("inFull")}
          </button>
        )}
      </p>
    </>
  );
}
