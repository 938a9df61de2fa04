import { createSerializer, parseAsString, useQueryStates } from "nuqs";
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

export function searchPath(filters: Partial<Filters>): string {
  return createSerializer(PARSERS)("/search", filters);
}

export function isFiltered(filters: Filters): boolean {
  return Object.values(filters).some((value) => value !== "");
}
