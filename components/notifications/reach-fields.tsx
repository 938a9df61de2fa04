"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { faultAt } from "@/components/api/api-error";
import { useGroups } from "@/components/people/queries";
import { Checkbox, Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { groupNames, type Key } from "@/lib/contract/access";
import type { Channel as Reach } from "@/lib/contract/notification";

export function reachIn(form: HTMLFormElement): Reach {
  const ticked = (name: string): string[] => new FormData(form).getAll(name).map(String);
  return { name: formText(form, "name").trim() || null, teams: ticked("teams"), agents: ticked("agents") };
}

/** A channel's name, and which calls it hears of. */
export function ReachFields({ reach, error }: { reach?: Reach; error: Error | null }): ReactNode {
  const t = useTranslations("notifications");
  const { data: groups } = useGroups();
  const { data: keys = [] } = useQuery({
    queryKey: ["keys"],
    queryFn: async () => (await api<{ items: Key[] }>("/keys")).items,
  });
  const agents = keys.filter(({ role, revokedAt }) => role === "agent" && revokedAt === null);
  return (
    <>
      <Field label={t("name")} hint={t("nameHint")} error={faultAt(error, "/name")}>
        <Input name="name" defaultValue={reach?.name ?? ""} autoComplete="off" />
      </Field>
      <Ticks field="teams" known={groups ? groupNames(groups) : []} ticked={reach?.teams} />
      <Ticks field="agents" known={agents.map(({ name }) => name)} ticked={reach?.agents} />
    </>
  );
}

interface TicksProps {
  field: "teams" | "agents";
  known: string[];
  /** One that no longer exists stays on offer, so that a save does not lift the limit. */
  ticked?: string[];
}

function Ticks({ field, known, ticked = [] }: TicksProps): ReactNode {
  const t = useTranslations("notifications");
  const names = [...new Set([...ticked, ...known])].sort();
  if (names.length === 0) return null;
  return (
    <fieldset className="flex flex-wrap gap-x-4 gap-y-1">
      <legend className="mb-1 font-medium">{t(field)}</legend>
      {names.map((name) => (
        <Checkbox key={name} name={field} value={name} label={name} defaultChecked={ticked.includes(name)} />
      ))}
      <p className="basis-full text-xs text-muted">{t(`${field}Hint`)}</p>
    </fieldset>
  );
}
