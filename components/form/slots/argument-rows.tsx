"use client";

import type { ReactNode } from "react";
import { SafeText } from "@/components/ui/safe-text";
import { useIsPhone } from "@/components/ui/use-is-phone";
import { useWording } from "@/components/wording/use-wording";
import { useCase } from "../case-context";
import { columnsOf, isList, type ArgumentNode } from "./argument-tree";
import { RecordTable } from "./record-table";
import { SlotRow, UncheckedRow } from "./slot-row";

interface ArgumentRowsProps {
  node: ArgumentNode;
  /** The slots that stand at the top of the form, and not here. */
  lifted: ReadonlySet<string>;
}

export function hasRows(node: ArgumentNode, lifted: ReadonlySet<string>): boolean {
  if (node.children.size > 0) return [...node.children.values()].some((child) => hasRows(child, lifted));
  return node.slot ? !lifted.has(node.pointer) : node.value !== undefined;
}

/** Nested arguments as a form: a record is a group of rows, and a list of records is a table. */
export function ArgumentRows({ node, lifted }: ArgumentRowsProps): ReactNode {
  return [...node.children.values()]
    .filter((child) => hasRows(child, lifted))
    .map((child) => <Argument key={child.pointer} node={child} lifted={lifted} />);
}

/** Below this, rows carry their whole name and are not indented further, which would leave the value no room. */
const DEEPEST_GROUP = 3;

function Argument({ node, lifted }: ArgumentRowsProps): ReactNode {
  const name = useWording().leaf(node.pointer);
  const depth = node.pointer.split("/").length - 1;
  const naming = depth > DEEPEST_GROUP + 1 ? "slot" : "leaf";
  const isPhone = useIsPhone();
  const { records, unrecorded } = useCase().form;
  if (node.children.size === 0) {
    return node.slot ? (
      <SlotRow slot={node.slot} naming={naming} />
    ) : (
      <UncheckedRow pointer={node.pointer} value={node.value ?? null} naming={naming} />
    );
  }
  // A table would run off a phone's edge, and "1,200.00" would read as "1,2".
  // Nor has a cell room for the record of an id.
  const hasRecords = [...records, ...unrecorded].some(({ slot }) => slot.startsWith(`${node.pointer}/`));
  const columns = isPhone || hasRecords ? null : columnsOf(node);
  if (!columns && (isList(node) || depth > DEEPEST_GROUP)) return <ArgumentRows node={node} lifted={lifted} />;
  return (
    <div className="border-t py-2 pl-3.5 first:border-t-0">
      <p className="pb-1.5 font-medium">
        <SafeText text={name} />
      </p>
      {columns ? (
        <RecordTable name={name} node={node} columns={columns} lifted={lifted} />
      ) : (
        <div className="border-l">
          <ArgumentRows node={node} lifted={lifted} />
        </div>
      )}
    </div>
  );
}
