"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { STARTERS, type Starter } from "./starters";

const KEYS = {
  scope: "tool, agent, user",
  when: 'when: "args.amount > 1000"',
  confirm: "confirm: /amount",
  confirmCall: "confirm: call",
  require: `require: "observed.get_order.paid"`,
  ask: "ask: TEXT",
  deny: "deny: TEXT",
  notice: "notice: TEXT",
  sources: "slot: /to, sources: [preset]",
  waive: "waive: [/note]",
  check: "waive: [/note], check: links",
  chosen: "chosen: [/id]",
  readback: "readback: true",
  pass: "pass: true",
  effects: "effects: [refund]",
  expires: "expires: 4h",
  because: "because: TEXT",
} as const;

export function Starters({ onAdd }: { onAdd: (starter: Starter) => void }): ReactNode {
  const t = useTranslations("rules.starters");
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-semibold">{t("title")}</h2>
      {STARTERS.map((starter) => (
        <button
          key={starter.id}
          type="button"
          className="flex cursor-pointer gap-2 rounded-lg border px-3 py-2 text-left hover:bg-canvas"
          onClick={() => onAdd(starter)}
        >
          <Plus aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
          <span>
            <span className="block font-medium">{t(`${starter.id}.title`)}</span>
            <span className="block text-xs text-muted">{t(`${starter.id}.detail`)}</span>
          </span>
        </button>
      ))}
    </section>
  );
}

export function Reference({ open }: { open: boolean }): ReactNode {
  const t = useTranslations("rules.reference");
  return (
    <details open={open}>
      <summary className="cursor-pointer py-0.5 font-semibold">{t("title")}</summary>
      <p className="mt-1 text-xs text-muted">{t("intro")}</p>
      <dl className="mt-2 flex flex-col gap-2 text-xs">
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((key) => (
          <div key={key}>
            <dt className="font-mono">{KEYS[key]}</dt>
            <dd className="text-muted">{t(key)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
