"use client";

import { MessageSquareQuote } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Evidence } from "@/components/conversation/evidence";
import { sentencesAbout } from "@/components/conversation/user-sentences";
import { describeRecord } from "@/components/records/describe-record";
import { SafeText } from "@/components/ui/safe-text";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { callsThatAlsoHold, recordOfSlot, type FoundRecord } from "./records";

const MOST_SENTENCES = 2;
/** Another thing's id, or a yes that would find every yes of the user's. */
const SAYS_NOTHING = /_\d|^(yes|no|true|false)$/i;
const NO_PROPERTY = /(^|_)(id|address|email)$|[a-z]Id$/;

/**
 * What a user would call the thing: its id and its name above all, and then its properties. Its address and the ids
 * of other things are left out, since they would find the sentence in which the user says who they are.
 */
function wordsFor({ value }: Slot, field: string, { record, path }: FoundRecord): string[] {
  const properties = describeRecord(record)
    .filter(({ names, text }) => !NO_PROPERTY.test(names[0] ?? "") && !SAYS_NOTHING.test(text))
    .flatMap(({ names, text }) => [text, names[1] ?? ""]);
  const id = String(value).replace(/^(\p{L}+_)+/u, "");
  const owners = path.filter((step) => /^\p{Lu}/u.test(step));
  return [id, id, ...owners, field.replace(/(ids?|number)$/i, ""), properties.join(" ")];
}

/** What an id names, and what the user said about such a thing. Between them they show whether it is the right one. */
export function OwnRecord({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form, reveal } = useCase();
  const found = recordOfSlot(form, slot);
  if (found === null) return null;
  const about = wordsFor(slot, form.fields[slot.id]?.name ?? "", found);
  const said = sentencesAbout(form.blocks, { about, most: MOST_SENTENCES, mustMatch: true });
  // A record that is a whole result is mentioned in many others, which says nothing.
  const calls = found.pointer === "" ? [] : callsThatAlsoHold(form, slot.value, found);
  return (
    <div role="group" aria-label={t("records.own")} className="flex flex-col gap-1">
      <Evidence blocks={form.blocks} location={found.location} />
      {calls.length > 0 && (
        <SafeText text={t("records.alsoIn", { calls: calls.join(", ") })} className="text-xs text-muted" />
      )}
      {said.map(({ text, location }) => (
        <button
          key={text}
          type="button"
          title={t("showPlace")}
          onClick={() => reveal(location)}
          className="flex min-h-6 cursor-pointer items-start gap-1.5 text-left text-xs text-soft hover:text-ink"
        >
          <MessageSquareQuote
            role="img"
            aria-label={t("records.userSaid")}
            className="mt-0.75 size-3 shrink-0 text-accent"
          />
          <SafeText text={`“${text}”`} className="line-clamp-4 min-w-0" />
        </button>
      ))}
    </div>
  );
}
