import { usePathname, useSearchParams } from "next/navigation";
import { executionPath } from "@/components/form/queries";
import { useMe } from "@/components/session/session";
import { queueViewSchema, type QueueView } from "@/lib/contract/queue";

export interface Place {
  view: QueueView;
  /** The open case. Only the person changes it: it is the address, and not a position in the list. */
  selected: string | null;
  hrefOf: (id: string | null) => string;
  open: (id: string | null) => void;
  showView: (view: QueueView) => void;
}

export function caseIn(pathname: string): string | null {
  return /^\/executions\/([^/]+)$/.exec(pathname)?.[1] ?? null;
}

/** Moves by the History API, which Next follows without asking the server, so the next case is there at once. */
export function usePlace(): Place {
  const usual: QueueView = useMe().role === "auditor" ? "all" : "mine";
  const asked = useSearchParams().get("view");
  const view = queueViewSchema.options.find((each) => each === asked) ?? usual;
  const href = (id: string | null, within: QueueView): string =>
    `${id === null ? "/" : executionPath(id)}${within === usual ? "" : `?view=${within}`}`;
  return {
    view,
    selected: caseIn(usePathname()),
    hrefOf: (id) => href(id, view),
    open: (id) => history.pushState(null, "", href(id, view)),
    showView: (next) => history.pushState(null, "", href(null, next)),
  };
}
