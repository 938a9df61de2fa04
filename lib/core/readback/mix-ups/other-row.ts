import type { Naming } from "../named-rivals";
import { headOf, isElsewhere } from "./heads";
import type { MixUp, ReadBack } from "./mix-up";

const CELL = /^(?<list>.*)\/(?<row>\d+)(?<field>\/\D.*)$/;

function cellOf({ pointer }: ReadBack): Partial<Record<"list" | "row" | "field", string>> {
  return CELL.exec(pointer)?.groups ?? {};
}

function onlyHeadOf({ mentions }: ReadBack, heads: ReadBack[]): Naming | undefined {
  const [first, ...others] = new Set(mentions.flatMap((mention) => headOf(mention, heads) ?? []));
  return others.length === 0 ? first : undefined;
}

/** Two flights with their dates crossed: the proposal gives each row a value, and this one to another row. */
export const isInOtherRow: MixUp = (value, { call }) => {
  const { list, row, field } = cellOf(value);
  if (list === undefined) return false;
  const cells = call.map((cell) => ({ cell, ...cellOf(cell) })).filter((other) => other.list === list);
  const column = (name?: string): ReadBack[] => cells.filter((other) => other.field === name).map(({ cell }) => cell);
  return cells.some((own) => {
    if (own.row !== row || own.field === field) return false;
    const heads = column(own.field);
    const isDistinct = new Set(heads.map(({ sought }) => sought.value)).size === heads.length;
    if (!isDistinct || !isElsewhere(value, own.cell, heads)) return false;
    // Where values come before their heads, they seem to go with the row above. So every row must have its own.
    const taken = new Set(column(field).map((other) => onlyHeadOf(other, heads)));
    return heads.every((head) => taken.has(head));
  });
};
