import type { Form } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";

/** The lists of the call that can gain and lose rows. A list that is one slot is changed as a whole instead. */
export function listsOf({ fields, execution }: Form): Map<string, Json[]> {
  const slots = new Set(execution.slots.map(({ id }) => id));
  return new Map(
    Object.keys(fields).flatMap((id) => {
      const rows = slots.has(id) ? undefined : valueAt(execution.arguments, id);
      return Array.isArray(rows) ? [[id, rows]] : [];
    }),
  );
}
