"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { FormDialog } from "@/components/ui/dialog";
import { sameJson } from "@/lib/contract/json";
import type { Channel as Reach } from "@/lib/contract/notification";
import type { Channel } from "./channels";
import { ReachFields, reachIn } from "./reach-fields";

/** Sends only what this person changed, so that it undoes nothing that a colleague has saved meanwhile. */
export function ReachDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const ui = useTranslations("ui");
  const [shown] = useState<Reach>({ ...channel, teams: channel.teams.toSorted(), agents: channel.agents.toSorted() });
  const save = useMutation({
    mutationFn: (body: Partial<Reach>) => api(channel.path, { method: "PATCH", body }),
    onSuccess: onClose,
  });
  function submit(form: HTMLFormElement): void {
    const changed = Object.entries(reachIn(form)).filter(([key, value]) => !sameJson(value, shown[key as keyof Reach]));
    save.mutate(Object.fromEntries(changed));
  }
  return (
    <FormDialog
      title={t("limit")}
      description={channel.address}
      action={ui("save")}
      mutation={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <ReachFields reach={shown} error={save.error} />
    </FormDialog>
  );
}
