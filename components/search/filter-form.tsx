"use client";

import { clsx } from "clsx";
import { Search, SlidersHorizontal } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { faultAt } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/field";
import { STATUS_SIGNS } from "@/components/ui/status-badge";
import { TimeZoneSelect } from "@/components/ui/time-zone-select";
import type { Status } from "@/lib/contract/execution";
import type { Owner } from "@/lib/contract/slot";
import { askedOf, isFiltered, NO_FILTERS, withZoneOfDays, type FilterName, type Filters } from "./filters";

const STATUSES = Object.keys(STATUS_SIGNS) as Status[];
const OWNERS: Owner[] = ["user", "provider", "agent", "organisation"];

interface FilterFormProps {
  filters: Filters;
  onSearch: (filters: Filters) => void;
  /** The server's refusal of these filters, if any. */
  error: unknown;
}

export function FilterForm({ filters, onSearch, error }: FilterFormProps): ReactNode {
  const t = useTranslations();
  const address = JSON.stringify(filters);
  const [edits, setEdits] = useState({ address, draft: filters });
  // Going back in the browser's history replaces what was typed.
  if (edits.address !== address) setEdits({ address, draft: filters });
  const { draft } = edits;
  const [isUnfolded, setUnfolded] = useState(() => isFiltered({ ...filters, q: "" }));

  function search(next: Filters): void {
    const trimmed = Object.fromEntries(Object.entries(next).map(([name, value]) => [name, value.trim()])) as Filters;
    setEdits({ address, draft: trimmed });
    onSearch(withZoneOfDays(trimmed));
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    search(draft);
  }

  const control = (name: FilterName, type: string, placeholder?: string): ReactNode => (
    <Input
      type={type}
      value={draft[name]}
      placeholder={placeholder}
      spellCheck={false}
      autoCapitalize="none"
      onChange={({ target }) => setEdits({ address, draft: { ...draft, [name]: target.value } })}
    />
  );
  const labelled = (name: FilterName, children: ReactNode, className?: string): ReactNode => (
    <Field
      label={t(`search.filters.${name}`)}
      error={faultAt(error, `/${name}`)}
      className={clsx("text-xs *:not-first:text-sm", className)}
    >
      {children}
    </Field>
  );
  const typed = (name: FilterName): ReactNode => labelled(name, control(name, "text"));
  // An address may hold an instant, which a date control cannot show.
  const dated = (name: FilterName): ReactNode =>
    labelled(name, control(name, /^(\d{4,}-\d\d-\d\d)?$/.test(filters[name]) ? "date" : "text"));
  const chosen = (name: FilterName, options: [value: string, label: string][]): ReactNode =>
    labelled(
      name,
      <Select value={draft[name]} onChange={({ target }) => search({ ...draft, [name]: target.value })}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
        {options.every(([value]) => value !== draft[name]) && <option>{draft[name]}</option>}
      </Select>,
    );
  const any: [string, string] = ["", t("search.any")];

  return (
    <form role="search" onSubmit={submit} className="flex flex-col gap-3 rounded-lg border bg-canvas p-3">
      <div className="flex flex-wrap items-start gap-2">
        <Field label={t("search.filters.q")} hideLabel className="flex-1 basis-64">
          {control("q", "search", t("search.placeholder"))}
        </Field>
        <Button type="submit" variant="primary" icon={Search}>
          {t("search.submit")}
        </Button>
        <Button
          icon={SlidersHorizontal}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
          className="sm:hidden"
        >
          {t("search.more")}
        </Button>
        {isFiltered(draft) && (
          <Button variant="ghost" onClick={() => search(NO_FILTERS)}>
            {t("search.clear")}
          </Button>
        )}
      </div>
      <div className={clsx("grid grid-cols-2 gap-2.5 sm:grid-cols-4 xl:grid-cols-7", !isUnfolded && "max-sm:hidden")}>
        {chosen("status", [any, ...STATUSES.map((status): [string, string] => [status, t(`ui.status.${status}`)])])}
        {typed("tool")}
        {typed("agent")}
        {typed("user")}
        {typed("conversation")}
        {typed("reviewer")}
        {typed("rule")}
        {chosen("owner", [any, ...OWNERS.map((owner): [string, string] => [owner, t(`ui.owner.${owner}`)])])}
        {dated("from")}
        {dated("to")}
        {labelled(
          "timeZone",
          <TimeZoneSelect value={askedOf(draft).timeZone} onChange={(timeZone) => search({ ...draft, timeZone })} />,
          "col-span-2",
        )}
        {chosen("shadow", [any, ["false", t("search.real")], ["true", t("search.shadow")]])}
        {chosen("order", [
          ["", t("search.newest")],
          ["oldest", t("search.oldest")],
        ])}
      </div>
    </form>
  );
}
