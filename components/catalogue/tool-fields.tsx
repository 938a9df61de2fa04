"use client";

import { CircleDot, Megaphone, Scale, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { SafeText } from "@/components/ui/safe-text";
import type { ChecklistField } from "@/lib/contract/checklist";
import { Code } from "./changes";

const OPTIONS_SHOWN = 12;

export function ToolFields({ fields }: { fields: readonly ChecklistField[] }): ReactNode {
  const t = useTranslations("catalogue.tool");
  return (
    <ul aria-label={t("fields")} className="divide-y rounded-lg border">
      {fields.map((field, index) => (
        <li key={index} className="grid gap-x-6 gap-y-1 px-3 py-2.5 sm:grid-cols-[18rem_minmax(0,1fr)]">
          <div>
            <FieldName pointer={field.pointer} />
            <p className="text-xs text-muted">
              {[field.types.join(" | "), field.required && t("required")].filter(Boolean).join(" · ")}
            </p>
          </div>
          <FieldAccount field={field} />
        </li>
      ))}
    </ul>
  );
}

/** The path to it is quieter than its own name. */
function FieldName({ pointer }: { pointer: string }): ReactNode {
  const own = pointer.lastIndexOf("/");
  return (
    <p className="font-mono">
      <SafeText text={pointer.slice(0, own)} className="text-muted" />
      <SafeText text={pointer.slice(own)} className="font-medium" />
    </p>
  );
}

function FieldAccount({ field }: { field: ChecklistField }): ReactNode {
  const t = useTranslations("catalogue.tool");
  const { pointer, description, options, confirm, open, rules, notices } = field;
  // An item of a list repeats the list's description.
  const isItem = pointer.endsWith("/*");
  return (
    <div className="flex flex-col items-start gap-1">
      {isItem && <p className="text-muted">{t("item")}</p>}
      {!isItem &&
        (description ? (
          <SafeText text={description} className="text-soft" />
        ) : (
          <p className="text-muted italic">{t("noDescription")}</p>
        ))}
      {options && (
        <p className="flex flex-wrap items-baseline gap-1 text-xs text-muted">
          {t("oneOf")}
          {options.slice(0, OPTIONS_SHOWN).map((option, index) => (
            <Code key={index} text={JSON.stringify(option)} />
          ))}
          {options.length > OPTIONS_SHOWN && t("more", { count: options.length - OPTIONS_SHOWN })}
        </p>
      )}
      {field.default !== undefined && (
        <p className="text-xs text-muted">
          {t("default")} <Code text={JSON.stringify(field.default)} />
        </p>
      )}
      <p className="flex max-w-full flex-wrap gap-1 empty:hidden">
        {confirm && (
          <Badge tone="accent" icon={CircleDot}>
            {t("needsApproval")}
          </Badge>
        )}
        {open && (
          <Badge tone="warn" icon={TriangleAlert}>
            {t("anyKey")}
          </Badge>
        )}
        {notices.map((notice) => (
          <Badge key={notice} icon={Megaphone}>
            <SafeText text={notice} />
          </Badge>
        ))}
        {rules.map((id) => (
          <Badge key={id} icon={Scale}>
            {t("rule", { id })}
          </Badge>
        ))}
      </p>
    </div>
  );
}
