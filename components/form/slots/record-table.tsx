"use client";

import { use, type ReactNode } from "react";
import { escapeInvisible } from "@/components/ui/invisible";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { plainName } from "@/components/values/plain-name";
import { useEntries } from "../answers/unsent";
import { ChosenSlot, useCase } from "../case-context";
import { changeOf } from "../changes";
import type { ArgumentNode } from "./argument-tree";
import { SourceBadge } from "./provenance";
import { focusSlot } from "./slot-focus";
import { SlotRow } from "./slot-row";
import { SlotValue } from "./slot-value";
import { sourceName } from "./source-name";

interface RecordTableProps {
  name: string;
  node: ArgumentNode;
  columns: readonly string[];
  lifted: ReadonlySet<string>;
}

/** A list of records. A cell's full row stands under the table once it is chosen, or if it has something to say. */
export function RecordTable({ name, node, columns, lifted }: RecordTableProps): ReactNode {
  const { form } = useCase();
  const chosenSlot = use(ChosenSlot);
  const entries = useEntries(form.execution.id);
  const rows = [...node.children];
  const detailed = rows
    .flatMap(([, row]) => [...row.children.values()].flatMap(({ slot }) => (slot && !lifted.has(slot.id) ? slot : [])))
    .filter(
      ({ id, warnings }) =>
        id === chosenSlot ||
        entries.has(id) ||
        changeOf(form, id) !== null ||
        warnings.some((warning) => warning.code !== "one_of_many"),
    );

  return (
    <div className="pr-3.5">
      <Table
        label={escapeInvisible(name)}
        head={["#", ...columns].map((column, index) => (
          <Th key={index} className="whitespace-normal!">
            <SafeText text={plainName(column)} />
          </Th>
        ))}
      >
        {rows.map(([index, row]) => (
          <Tr key={index} className="align-top">
            <Td className="w-8 text-muted tabular-nums">{Number(index) + 1}</Td>
            {columns.map((column) => (
              <Td key={column} className="min-w-20">
                <Cell node={row.children.get(column)} />
              </Td>
            ))}
          </Tr>
        ))}
      </Table>
      <div className="mt-2 overflow-clip rounded-lg border empty:hidden">
        {detailed.map((slot) => (
          <SlotRow key={slot.id} slot={slot} naming="slot" />
        ))}
      </div>
    </div>
  );
}

function Cell({ node }: { node: ArgumentNode | undefined }): ReactNode {
  const { choose } = useCase();
  if (!node) return null;
  const { slot, pointer, value = null } = node;
  if (!slot) return <SlotValue slot={pointer} value={value} />;
  return (
    <button
      type="button"
      className="flex min-h-6 w-full cursor-pointer flex-col items-start gap-0.5 rounded text-left"
      onClick={() => {
        choose(slot.id);
        focusSlot(slot.id);
      }}
    >
      {slot.value !== undefined && (
        <span className="select-text">
          <SlotValue slot={slot.id} value={slot.value} />
        </span>
      )}
      {slot.state === "filled" && slot.source ? (
        <SourceBadge
          source={sourceName(slot, slot.source)}
          className="bg-transparent! px-0! font-normal! text-muted!"
        />
      ) : (
        <SlotStateBadge state={slot.state} />
      )}
    </button>
  );
}
