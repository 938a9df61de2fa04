"use client";

import { useId, type ReactNode } from "react";
import type { Entry } from "@/components/inputs/entry";
import { ValueInput } from "@/components/inputs/value-input";
import { escapeInvisible } from "@/components/ui/invisible";
import type { Choice, UserSlot } from "@/lib/contract/user-form";
import { Option } from "./option";
import { useWords } from "./words";

/** What the user has put in for one question. */
export type Given = Entry | "omit" | undefined;

interface AnswerInputProps {
  slot: UserSlot;
  given: Given;
  onChange: (given: Given) => void;
}

const INSTANT = { name: "", schema: { type: "string", format: "date-time" }, required: true };

/** The input that fits the question. */
export function AnswerInput({ slot, given, onChange }: AnswerInputProps): ReactNode {
  const words = useWords();
  const input = { entry: given === "omit" ? undefined : given, onChange };
  if (slot.id === "intent:timing") return <Timing {...input} />;
  if (slot.kind === "condition") {
    const { yes, no } = words.inputs;
    return (
      <Options
        {...input}
        choices={[
          { value: true, label: yes },
          { value: false, label: no },
        ]}
      />
    );
  }
  const { choices, field } = slot;
  return (
    <>
      {choices && <Options {...input} choices={choices} />}
      {!choices && field && given !== "omit" && (
        <Typed {...input} label={escapeInvisible(field.title)} shape={{ ...field, secret: slot.secret }} />
      )}
      {field?.required === false && (
        <Option
          type="checkbox"
          label={words.leaveOut}
          checked={given === "omit"}
          onChange={() => onChange(given === "omit" ? undefined : "omit")}
        />
      )}
    </>
  );
}

interface InputProps {
  entry: Entry | undefined;
  onChange: (entry: Entry) => void;
}

/** The console's own inputs, at a size for thumbs. */
function Typed(props: Parameters<typeof ValueInput>[0]): ReactNode {
  return (
    <div className="roomy-inputs">
      <ValueInput {...props} />
    </div>
  );
}

function Options({ choices, entry, onChange }: InputProps & { choices: readonly Choice[] }): ReactNode {
  const name = useId();
  return choices.map(({ value, ...wording }) => {
    const text = JSON.stringify(value);
    const checked = entry?.kind === "choice" && entry.text === text;
    return (
      <Option
        key={text}
        type="radio"
        name={name}
        {...wording}
        checked={checked}
        onChange={() => onChange({ kind: "choice", text })}
      />
    );
  });
}

function Timing({ entry, onChange }: InputProps): ReactNode {
  const words = useWords();
  const radio = { type: "radio", name: useId() };
  const isLater = entry?.kind === "instant";
  return (
    <>
      <Option
        {...radio}
        label={words.now}
        checked={entry?.kind === "choice"}
        onChange={() => onChange({ kind: "choice", text: '"now"' })}
      />
      <Option
        {...radio}
        label={words.later}
        checked={isLater}
        onChange={() => onChange({ kind: "instant", text: "" })}
      />
      {isLater && <Typed label={words.inputs.kinds.instant} shape={INSTANT} entry={entry} onChange={onChange} />}
    </>
  );
}
