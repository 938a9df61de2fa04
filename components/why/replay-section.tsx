"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { StatusBadge } from "@/components/ui/status-badge";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Execution } from "@/lib/contract/execution";
import type { Replay, ReplayedJudgement } from "@/lib/contract/replay";
import type { Slot } from "@/lib/contract/slot";
import { useReplay } from "./queries";

function ReplayedRow({ judgement, engine }: { judgement: ReplayedJudgement; engine: string }): ReactNode {
  const t = useTranslations("why.replay");
  const states = useTranslations("ui.slotState");
  const { number, result, recorded, replayed, differences, rulesVersion, toolVersion } = judgement;
  const stateName = (state: Slot["state"] | null): string => (state === null ? t("absent") : states(state));
  return (
    <Tr className="align-top">
      <Td className="tabular-nums">{number}</Td>
      <Td className="min-w-36 text-soft">
        {t("versions", { rules: rulesVersion, tool: toolVersion ?? "–", engine: judgement.engine })}
      </Td>
      <Td>
        <StatusBadge status={recorded} />
      </Td>
      <Td>{replayed === null ? "–" : <StatusBadge status={replayed} />}</Td>
      <Td>
        {t(`results.${result}`, { then: judgement.engine, now: engine })}
        {differences.map(({ slot, recorded: before, replayed: after }) => (
          <SafeText
            key={slot}
            text={`${slot}: ${before === after ? t("details") : `${stateName(before)} → ${stateName(after)}`}`}
            className="block text-xs text-muted"
          />
        ))}
      </Td>
    </Tr>
  );
}

function Outcome({ replay, damaged }: { replay: Replay; damaged: Execution["damaged"] }): ReactNode {
  const { same, judgements, missing, engine } = replay;
  const t = useTranslations("why.replay");
  const onlyEngine =
    !damaged && missing === 0 && judgements.every(({ result }) => result === "same" || result === "other_engine");
  const columns = ["judgement", "read", "recorded", "replayed", "result"] as const;
  return (
    <>
      {same && !damaged && <Callout tone="good" title={t("same", { count: judgements.length })} />}
      {!same && onlyEngine && <Callout tone="warn" title={t("otherEngine")} />}
      {!onlyEngine && (
        <Callout tone="bad" title={t("differs")}>
          {missing > 0 && t("missing", { count: missing })} {t("verify")}
        </Callout>
      )}
      <Table
        label={t("title")}
        head={columns.map((column) => (
          <Th key={column}>{t(`columns.${column}`)}</Th>
        ))}
      >
        {judgements.map((judgement) => (
          <ReplayedRow key={judgement.number} judgement={judgement} engine={engine} />
        ))}
      </Table>
    </>
  );
}

export function ReplaySection({ execution }: { execution: Execution }): ReactNode {
  const t = useTranslations("why.replay");
  const replay = useReplay(execution);
  return (
    <div className="break-inside-avoid">
      <Section title={t("title")} description={t("description")}>
        <QueryState query={replay}>{(data) => <Outcome replay={data} damaged={execution.damaged} />}</QueryState>
      </Section>
    </div>
  );
}
