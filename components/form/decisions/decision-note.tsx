"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { ErrorNote } from "@/components/ui/states";
import type { Decision } from "./use-decision";

/** Why a press stored nothing. */
export function DecisionNote({ decision }: { decision: Decision }): ReactNode {
  const t = useTranslations("form");
  if (!decision.wasHeld) return <ErrorNote error={decision.error} />;
  return <Callout tone="warn" role="alert" title={t(decision.verdict === "blocked" ? "heldBlock" : "heldRelease")} />;
}
