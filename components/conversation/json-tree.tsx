import type { ReactNode } from "react";
import { SafeText, VisibleText } from "@/components/ui/safe-text";
import type { Json } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import type { MessageLocation } from "@/lib/contract/slot";

export const PLACE_MARK = "px-0.5 in-data-no-source:no-source";

export type Span = Pick<MessageLocation, "pointer" | "start" | "end">;

/** Text with the chosen stretch marked; without `start`, all of it. */
export function MarkedText({ text, span }: { text: string; span: Span | undefined }): ReactNode {
  const { start = 0, end = text.length } = span ?? {};
  if (!span) return <SafeText text={text} />;
  return (
    <bdi className="wrap-anywhere whitespace-pre-wrap">
      <VisibleText text={text.slice(0, start)} />
      <mark data-place className={PLACE_MARK}>
        <VisibleText text={text.slice(start, end)} />
      </mark>
      <VisibleText text={text.slice(end)} />
    </bdi>
  );
}

interface JsonTreeProps {
  value: Json;
  span?: Span;
  pointer?: string;
}

export function JsonTree({ value, span, pointer = "" }: JsonTreeProps): ReactNode {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) {
    const text = typeof value === "string" && value !== "" ? value : JSON.stringify(value);
    return <MarkedText text={text} span={span?.pointer === pointer ? span : undefined} />;
  }
  return (
    <div className={pointer === "" ? undefined : "ml-0.5 border-l pl-2.5"}>
      {entries.map(([name, child]) => (
        <div key={name}>
          <span className="text-muted">
            <SafeText text={name} />:{" "}
          </span>
          <JsonTree value={child} span={span} pointer={childPointer(pointer, name)} />
        </div>
      ))}
    </div>
  );
}
