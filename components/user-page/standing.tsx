"use client";

import { clsx } from "clsx";
import { Ban, Check, Clock, Hourglass, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_TEXT, TONE_WASH, type Tone } from "@/components/ui/tone";
import type { Status } from "@/lib/contract/execution";
import type { Standing as Name } from "@/lib/contract/user-form";
import { Heading } from "./heading";
import { useWords } from "./words";

/** To the user it is all one whether a rule or a person said no. */
const STANDINGS: Record<Status, [Name, LucideIcon, Tone]> = {
  pending: ["pending", Hourglass, "accent"],
  cleared: ["cleared", Check, "good"],
  running: ["cleared", Check, "good"],
  succeeded: ["succeeded", Check, "good"],
  failed: ["failed", TriangleAlert, "warn"],
  blocked: ["blocked", Ban, "neutral"],
  rejected: ["blocked", Ban, "neutral"],
  cancelled: ["cancelled", Ban, "neutral"],
  expired: ["expired", Clock, "neutral"],
};

/** Where the call stands, when there is nothing to ask. */
export function Standing({ status }: { status: Status }): ReactNode {
  const [name, icon, tone] = STANDINGS[status];
  return <Sign icon={icon} tone={tone} {...useWords().standings[name]} />;
}

interface SignProps {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  text: string;
}

export function Sign({ icon: Icon, tone, title, text }: SignProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-5 pt-8 text-center">
      <span className={clsx("grid size-16 place-items-center rounded-full", TONE_WASH[tone], TONE_TEXT[tone])}>
        <Icon aria-hidden className="size-7" />
      </span>
      <Heading title={title} lead={text} />
    </div>
  );
}
