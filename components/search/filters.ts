import { createSerializer, parseAsString, useQueryStates } from "nuqs";
import { readersTimeZone } from "@/components/ui/time-zone-select";
import type { ExecutionFilter } from "@/lib/contract/execution";

export type FilterName = keyof ExecutionFilter | "order";

/** As text, and empty where it is not set. The server says what is wrong with one. */
export type Filters = Record<FilterName, string>;

export const NO_FILTERS: Filters = {
  q: "",
  status: "",
  tool: "",
  agent: "",
  user: "",
  conversation: "",
  rule: "",
  reviewer: "",
  owner: "",
  from: "",
  to: "",
  timeZone: "",
  shadow: "",
  order: "",
};

const text = parseAsString.withDefault("");
const PARSERS = Object.fromEntries(Object.keys(NO_FILTERS).map((name) => [name, text])) as Record<
  FilterName,
  typeof text
>;

/** The address holds them under the API's own names, so a search can be shared, and pasted into a script. */
export function useFilters(): [Filters, (filters: Filters) => void] {
  const [filters, setFilters] = useQueryStates(PARSERS, { history: "push" });
  return [filters, (next) => void setFilters(next)];
}

/** A day means the same to whoever is sent the address, since its zone goes with it. */
export function withZoneOfDays(filters: Filters): Filters {
  const hasDays = filters.from !== "" || filters.to !== "";
  return hasDays ? { ...filters, timeZone: filters.timeZone || readersTimeZone() } : filters;
}

/** What the API is asked. Left to itself, it would take days in UTC, and hide shadow calls from a search for open ones. */
export function askedOf(filters: Filters): Filters {
  return { ...filters, timeZone: filters.timeZone || readersTimeZone(), shadow: filters.shadow || "any" };
}

export function searchPath(filters: Partial<Filters>): string {
  return createSerializer(PARSERS)("/search", filters);
}

export function isFiltered({ timeZone, ...filters }: Filters): boolean {
  return Object.values(filters).some((value) => value !== "");
}
