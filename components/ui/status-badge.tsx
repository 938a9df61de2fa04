"use client";

import {
  Ban,
  Check,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleMinus,
  CirclePlay,
  CircleQuestionMark,
  CircleX,
  TimerOff,
  TriangleAlert,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Status } from "@/lib/contract/execution";
import type { Slot } from "@/lib/contract/slot";
import { Badge } from "./badge";
import type { Tone } from "./tone";

interface Sign {
  tone: Tone;
  icon: LucideIcon;
}

// Each has a shape and a word of its own, so colour is never the only sign.
export const STATUS_SIGNS: Record<Status, Sign> = {
  pending: { tone: "warn", icon: CircleDashed },
  cleared: { tone: "good", icon: Check },
  blocked: { tone: "bad", icon: Ban },
  rejected: { tone: "bad", icon: CircleX },
  cancelled: { tone: "neutral", icon: CircleMinus },
  expired: { tone: "neutral", icon: TimerOff },
  running: { tone: "accent", icon: CirclePlay },
  succeeded: { tone: "good", icon: CircleCheck },
  failed: { tone: "bad", icon: TriangleAlert },
};

export const SLOT_SIGNS: Record<Slot["state"], Sign> = {
  filled: { tone: "good", icon: Check },
  unknown: { tone: "warn", icon: CircleQuestionMark },
  unconfirmed: { tone: "accent", icon: CircleDot },
  unmet: { tone: "bad", icon: Ban },
  waived: { tone: "neutral", icon: CircleMinus },
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const t = useTranslations("ui.status");
  return <Badge {...STATUS_SIGNS[status]}>{t(status)}</Badge>;
}

export function SlotStateBadge({ state }: { state: Slot["state"] }): ReactNode {
  const t = useTranslations("ui.slotState");
  return <Badge {...SLOT_SIGNS[state]}>{t(state)}</Badge>;
}
