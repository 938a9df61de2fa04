"use client";

import { Plus, X } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/field";
import { escapeInvisible } from "@/components/ui/invisible";
import { SafeText } from "@/components/ui/safe-text";
import { plainName } from "@/components/values/plain-name";
import type { Json, JsonObject } from "@/lib/contract/json";
import { emptyEntry, type Entry, type RecordEntry, type RowsEntry } from "./entry";
import { extraFieldOf, fieldsOf, inputsFor, isSecret, rowOf, type Shape } from "./input-kinds";
import { TypedInput } from "./typed-input";

interface ValueInputProps {
  label: string;
  shape: Shape;
  /** The value or the draft, which says which of several inputs fits best. It is not shown. */
  like?: Json;
  entry: Entry | undefined;
  onChange: (entry: Entry) => void;
}

/** All the parts of a secret are secret. */
const InSecret = createContext(false);

/** The input that fits a schema: fields for an object, rows for a list, and so on down to each plain value. */
export function ValueInput({ label, shape, like, entry, onChange }: ValueInputProps): ReactNode {
  const t = useTranslations("inputs");
  const secret = use(InSecret) || isSecret(shape);
  const inputs = inputsFor(shape, like);
  const position = entry?.input ?? Math.max(0, inputs.map(({ kind }): unknown => kind).indexOf(entry?.kind));
  const input = inputs[position] ?? inputs[0];
  const current = entry ?? emptyEntry(input, like);
  const parts = { label, schema: input.schema, onChange: (next: Entry) => onChange({ ...next, input: position }) };

  function pick(picked: number): void {
    const next = emptyEntry(inputs[picked] ?? input, like);
    const keepsText = "text" in current && "text" in next && ![current.kind, next.kind].includes("choice");
    onChange({ ...next, ...(keepsText && { text: current.text }), input: picked });
  }

  return (
    <div className="flex flex-wrap items-start gap-2">
      <div className={`min-w-0 grow ${"text" in current ? "basis-40" : "order-last basis-full"}`}>
        <InSecret value={secret}>
          {current.kind === "record" && <RecordInput {...parts} entry={current} />}
          {current.kind === "rows" && <RowsInput {...parts} name={shape.name} entry={current} />}
        </InSecret>
        {"text" in current && <TypedInput {...parts} entry={current} choices={input.choices} secret={secret} />}
      </div>
      {inputs.length > 1 && (
        <Select aria-label={t("kindOfValue")} value={position} onChange={(event) => pick(Number(event.target.value))}>
          {inputs.map(({ kind, schema }, index) => (
            <option key={index} value={index}>
              {(kind === "record" && escapeInvisible(outlineOf(schema))) || t(`kinds.${kind}`)}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

const FIELDS_IN_OUTLINE = 3;

/** Tells one kind of record from another. */
function outlineOf(schema: JsonObject): string {
  return fieldsOf(schema).slice(0, FIELDS_IN_OUTLINE).map(titleOf).join(", ");
}

function titleOf({ name, schema }: Shape): string {
  return typeof schema.title === "string" ? schema.title : plainName(name);
}

interface PartsProps<Parts> {
  label: string;
  schema: JsonObject;
  entry: Parts;
  onChange: (entry: Parts) => void;
}

const PARTS = "flex flex-col gap-2 border-l pl-3";

function RecordInput({ label, schema, entry: { fields }, onChange }: PartsProps<RecordEntry>): ReactNode {
  const t = useTranslations("inputs");
  const set = (next: RecordEntry["fields"]): void => onChange({ kind: "record", fields: next });
  const extra = extraFieldOf(schema);
  return (
    <div role="group" aria-label={label} className={PARTS}>
      {fieldsOf(schema).map((shape) => {
        const { name, required } = shape;
        const own = fields.find((field) => field.name === name && !field.isNamedByPerson);
        const others = fields.filter((field) => field !== own);
        const put = (entry: Entry): void =>
          set(own ? fields.with(fields.indexOf(own), { name, entry }) : [...others, { name, entry }]);
        const { kind } = inputsFor(shape)[0];
        // Optional parts may nest without end, so each waits until it is asked for.
        const isFolded = !required && !own && (kind === "record" || kind === "rows");
        return (
          <div key={name} className="flex flex-col gap-1">
            <p className="text-xs">
              <SafeText text={titleOf(shape)} className="font-medium" />{" "}
              {!required && <span className="text-muted">{t("optional")} </span>}
              {typeof shape.schema.description === "string" && (
                <SafeText text={shape.schema.description} className="text-muted" />
              )}
            </p>
            {isFolded ? (
              <AddButton onAdd={() => put(blank(shape))}>{t("fillIn")}</AddButton>
            ) : (
              <ValueInput label={escapeInvisible(titleOf(shape))} shape={shape} entry={own?.entry} onChange={put} />
            )}
          </div>
        );
      })}
      {fields.map(
        (field, index) =>
          field.isNamedByPerson && (
            <Removable key={index} name={field.name || label} onRemove={() => set(fields.toSpliced(index, 1))}>
              <Input
                aria-label={t("fieldName")}
                placeholder={t("fieldName")}
                value={field.name}
                onChange={(event) => set(fields.with(index, { ...field, name: event.target.value }))}
                className="mb-1 font-mono"
              />
              <ValueInput
                label={escapeInvisible(field.name) || t("fieldValue")}
                shape={extra ?? { name: field.name, schema: {}, required: true }}
                entry={field.entry}
                onChange={(entry) => set(fields.with(index, { ...field, entry }))}
              />
            </Removable>
          ),
      )}
      {extra && (
        <AddButton onAdd={() => set([...fields, { name: "", entry: blank(extra), isNamedByPerson: true }])}>
          {t("addField")}
        </AddButton>
      )}
    </div>
  );
}

interface RowsInputProps extends PartsProps<RowsEntry> {
  name: string;
  /** How many rows the list has before these. */
  after?: number;
}

export function RowsInput({ label, name, schema, after = 0, entry: { rows }, onChange }: RowsInputProps): ReactNode {
  const t = useTranslations("inputs");
  const set = (next: Entry[]): void => onChange({ kind: "rows", rows: next });
  const shapeAt = (index: number): Shape => rowOf({ name, schema }, after + index);
  return (
    <div role="group" aria-label={label} className="flex flex-col gap-2">
      {rows.map((row, index) => {
        const rowLabel = `${label} ${after + index + 1}`;
        return (
          <Removable key={index} name={rowLabel} onRemove={() => set(rows.toSpliced(index, 1))}>
            {!("text" in row) && <p className="mb-1 flex min-h-7 items-center font-medium">{rowLabel}</p>}
            <ValueInput
              label={rowLabel}
              shape={shapeAt(index)}
              entry={row}
              onChange={(entry) => set(rows.with(index, entry))}
            />
          </Removable>
        );
      })}
      <AddButton onAdd={() => set([...rows, blank(shapeAt(rows.length))])}>{t("addRow")}</AddButton>
    </div>
  );
}

function blank(shape: Shape): Entry {
  return emptyEntry(inputsFor(shape)[0]);
}

function Removable(props: { name: string; onRemove: () => void; children: ReactNode }): ReactNode {
  const t = useTranslations("inputs");
  return (
    <div className="flex items-start gap-1">
      <div className="min-w-0 flex-1">{props.children}</div>
      <IconButton icon={X} label={escapeInvisible(t("remove", { name: props.name }))} onClick={props.onRemove} />
    </div>
  );
}

/** The focus goes to the new part, once React has drawn it. */
function AddButton({ onAdd, children }: { onAdd: () => void; children: ReactNode }): ReactNode {
  return (
    <Button
      size="sm"
      icon={Plus}
      className="self-start"
      onClick={({ currentTarget: button }) => {
        const around = button.parentElement;
        const inputs = (): HTMLElement[] => [
          ...(around?.querySelectorAll<HTMLElement>("input, textarea, select") ?? []),
        ];
        const old = new Set(inputs());
        onAdd();
        queueMicrotask(() =>
          inputs()
            .find((input) => !old.has(input))
            ?.focus(),
        );
      }}
    >
      {children}
    </Button>
  );
}
