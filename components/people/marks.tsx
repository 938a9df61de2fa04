"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { lookalikeOf, type Person } from "@/lib/contract/access";

/** What an admin must know of a person before giving them a right, or counting on them. */
export function PersonMarks({ person }: { person: Person }): ReactNode {
  const t = useTranslations("people");
  return (
    <>
      {person.disabled && <Badge tone="warn">{t("disabled")}</Badge>}{" "}
      {person.unverified && <Badge tone="warn">{t("unverified")}</Badge>}
    </>
  );
}

export function GroupName({ name, among }: { name: string; among: readonly string[] }): ReactNode {
  const t = useTranslations("people.group");
  const other = lookalikeOf(name, among);
  return (
    <span>
      <span className="font-mono">{name}</span> {other && <Badge tone="warn">{t("lookalike", { other })}</Badge>}
    </span>
  );
}
