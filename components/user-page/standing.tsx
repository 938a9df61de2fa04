"use client";

import { clsx } from "clsx";
import { Ban, Check, Clock, Hourglass, Link2Off, TriangleAlert, WifiOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_TEXT, TONE_WASH, type Tone } from "@/components/ui/tone";
import type { Standing as Name, UserForm } from "@/lib/contract/user-form";
import { Heading } from "./heading";
import { useWords } from "./words";

const SIGNS: Record<Name, [LucideIcon, Tone]> = {
  pending: [Hourglass, "accent"],
  cleared: [Check, "good"],
  succeeded: [Check, "good"],
  failed: [TriangleAlert, "warn"],
  blocked: [Ban, "neutral"],
  cancelled: [Ban, "neutral"],
  expired: [Clock, "neutral"],
  invalid: [Link2Off, "neutral"],
  unreachable: [WifiOff, "neutral"],
};

/** To the user it is all one whether a rule or a person said no. */
export function standingOf(status: UserForm["status"]): Name {
  if (status === "rejected") return "blocked";
  return status === "running" ? "cleared" : status;
}

/** Where things stand, when there is nothing to ask. */
export function Standing({ standing }: { standing: Name }): ReactNode {
  const { title, text } = useWords().standings[standing];
  const [Icon, tone] = SIGNS[standing];
  return (
    <div className="flex flex-col items-center gap-5 pt-8 text-center">
      <span className={clsx("grid size-16 place-items-center rounded-full", TONE_WASH[tone], TONE_TEXT[tone])}>
        <Icon aria-hidden className="size-7" />
      </span>
      <Heading title={title} lead={text} />
    </div>
  );
}
