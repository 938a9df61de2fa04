"use client";

import { RefreshCw } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import { Difference } from "@/components/values/difference";
import { isWholeCall } from "@/components/values/is-whole-call";
import { useSignerName } from "@/components/values/use-signer-name";
import { useWording } from "@/components/wording/use-wording";
import { fieldOf, useCase } from "./case-context";
import type { Change } from "./changes";
import { DeliberateButton } from "./decisions/deliberate-button";
import { readingOf } from "./slots/slot-value";

/** Says how the case changed while it was open. Until the person has seen that, nothing can be approved or saved. */
export function StaleNotice({ changes, onSeen }: { changes: readonly Change[]; onSeen: () => void }): ReactNode {
  const t = useTranslations("form.stale");
  const wording = useWording();
  const signerName = useSignerName();
  const { form } = useCase();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={notice} data-stop tabIndex={-1} className="scroll-m-4 rounded-lg">
      <Callout tone="warn" role="alert" icon={RefreshCw} title={t("title")}>
        <ul className="flex flex-col gap-1.5">
          {changes.map(({ slot, kind, before, after, by }) => (
            <li key={slot} className="flex flex-wrap items-baseline gap-x-2">
              <SafeText text={wording.slot(slot, fieldOf(form, slot))} className="font-medium text-ink" />
              <span>{by ? t("answered", { by: signerName(by) }) : t(kind)}</span>
              {!isWholeCall(slot) && (before !== undefined || after !== undefined) && (
                <Difference before={before} after={after} {...readingOf(form, slot)} />
              )}
            </li>
          ))}
        </ul>
        <p className="my-2">{t("kept")}</p>
        <DeliberateButton onPress={onSeen}>{t("seen")}</DeliberateButton>
      </Callout>
    </div>
  );
}
