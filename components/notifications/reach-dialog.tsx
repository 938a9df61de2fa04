"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { FormDialog } from "@/components/ui/dialog";
import { sameJson } from "@/lib/contract/json";
import type { Channel as Reach } from "@/lib/contract/notification";
import { fetchChannels, type Channel } from "./channels";
import { ReachFields, reachIn } from "./reach-fields";

function fieldsChanged(from: Reach, to: Reach): (keyof Reach)[] {
  const lists = (["teams", "agents"] as const).filter((key) => !sameJson(from[key].toSorted(), to[key].toSorted()));
  return from.name === to.name ? lists : ["name", ...lists];
}

/** Sends only what this person changed. If a colleague has changed the same field meanwhile, it is refused as stale. */
async function saveReach(shown: Channel, edited: Reach): Promise<unknown> {
  const current = (await fetchChannels()).find(({ id }) => id === shown.id) ?? shown;
  const mine = fieldsChanged(shown, edited);
  const clashes = fieldsChanged(shown, current).some((field) => mine.includes(field));
  const body = Object.fromEntries(mine.map((field) => [field, edited[field]]));
  return api(shown.path, { method: "PATCH", body, query: { base: (clashes ? shown : current).version } });
}

export function ReachDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const ui = useTranslations("ui");
  const [shown] = useState(channel);
  const save = useMutation({
    mutationFn: (edited: Reach) => saveReach(shown, edited),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t("limit")}
      description={channel.address}
      action={ui("save")}
      mutation={save}
      onSubmit={(form) => save.mutate(reachIn(form))}
      onClose={onClose}
    >
      <ReachFields reach={shown} error={save.error} />
    </FormDialog>
  );
}
