"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Eye, EyeOff, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { escapeInvisible } from "@/components/ui/invisible";
import { ErrorNote } from "@/components/ui/states";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import { holdsMask, type Revealed, type RevealRequest } from "@/lib/contract/secret";
import type { Slot } from "@/lib/contract/slot";
import { fieldOf, useCase } from "../case-context";
import { executionPath } from "../queries";
import { SlotValue } from "./slot-value";

type Masked = Pick<Slot, "id" | "secret" | "masked"> & { /** Of an argument that is no slot. */ unchecked?: Json };

/** Says that a value is secret, or holds one, and lets a reviewer look. */
export function Reveal({ slot }: { slot: Masked }): ReactNode {
  const t = useTranslations("form.secret");
  const { id, judgement } = useCase().form.execution;
  const isReviewer = useMe().role !== "auditor";
  const isMasked = slot.masked !== undefined || holdsMask(slot.unchecked ?? null);
  if (!slot.secret && !isMasked) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <Badge icon={Lock}>{t("label")}</Badge>
      {/* What was revealed goes with the judgement, so that it is never taken for a newer value. */}
      {isReviewer && isMasked && <RevealControl key={`${id} ${judgement}`} request={{ slot: slot.id, judgement }} />}
    </div>
  );
}

function RevealControl({ request }: { request: RevealRequest }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const { id } = form.execution;
  const client = useQueryClient();
  const name = useWording().slot(request.slot, fieldOf(form, request.slot));
  const reveal = useMutation({
    mutationFn: () => api<Revealed>(`${executionPath(id)}/reveals`, { body: request }),
    onSuccess: () => client.invalidateQueries({ queryKey: ["case-history", id] }),
    gcTime: 0,
  });
  const { data } = reveal;
  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        icon={data ? EyeOff : Eye}
        aria-label={data ? undefined : escapeInvisible(t("secret.revealOf", { name }))}
        busy={reveal.isPending}
        onClick={() => (data ? reveal.reset() : reveal.mutate())}
      >
        {t(data ? "secret.hide" : "secret.reveal")}
      </Button>
      {!data && <span className="text-xs text-muted">{t("secret.recorded")}</span>}
      <div role="status" className="basis-full empty:hidden">
        {data?.value !== undefined && <SlotValue slot={data.slot} value={data.value} />}
        {data?.draft !== undefined && (
          <p className="text-soft">
            <span className="mr-2 text-xs text-muted">{t("guess")}</span>
            <SlotValue slot={data.slot} value={data.draft} />
          </p>
        )}
      </div>
      <ErrorNote error={reveal.error} />
    </>
  );
}
