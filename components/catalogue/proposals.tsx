"use client";

import { ChevronDown, ChevronRight, Eye } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { RelativeTime } from "@/components/ui/time";
import { loosens, type Proposal } from "@/lib/contract/catalogue";
import { ChangeList, Definition } from "./changes";
import { DecisionDialog } from "./decision-dialog";
import type { Decision } from "./queries";

const SHOWN = 5;

/** Changes to a tool in force come before new tools, and within each, those that loosen. */
function weight({ inForce, changes }: Proposal): number {
  return (inForce ? 2 : 0) + (changes.some(loosens) ? 1 : 0);
}

export function Proposals({ proposals }: { proposals: Proposal[] }): ReactNode {
  const t = useTranslations("catalogue.proposals");
  const isAdmin = useMe().role === "admin";
  // The dialog keeps the proposals that were shown, whatever the agent sends meanwhile.
  const [decision, setDecision] = useState<Decision | null>(null);
  const sorted = proposals.toSorted((a, b) => weight(b) - weight(a));
  return (
    <>
      {proposals.length > 0 && (
        <Section title={t("title")} description={t("description")}>
          {[...new Set(sorted.map(({ provider }) => provider))].map((provider) => (
            <ProviderProposals
              key={provider}
              provider={provider}
              proposals={sorted.filter((each) => each.provider === provider)}
              onDecide={isAdmin ? setDecision : undefined}
            />
          ))}
        </Section>
      )}
      {decision && <DecisionDialog decision={decision} onClose={() => setDecision(null)} />}
    </>
  );
}

interface Deciding {
  onDecide?: (decision: Decision) => void;
}

function ProviderProposals({
  provider,
  proposals,
  onDecide,
}: Deciding & { provider: string; proposals: Proposal[] }): ReactNode {
  const t = useTranslations("catalogue.proposals");
  const [all, setAll] = useState(false);
  const count = proposals.length;
  return (
    <div role="group" aria-label={t("of", { provider })} className="overflow-hidden rounded-lg border">
      <div className="flex min-h-11 flex-wrap items-center gap-2 bg-canvas px-3 py-2">
        <h3 className="font-semibold wrap-anywhere">{provider}</h3>
        <span className="flex-1 text-muted">{t("count", { count })}</span>
        {onDecide && count > 1 && (
          <span className="flex flex-wrap gap-2">
            {(["decline", "accept"] as const).map((verb) => (
              <Button key={verb} size="sm" onClick={() => onDecide({ verb, proposals })}>
                {t(`${verb}All`, { count })}
              </Button>
            ))}
          </span>
        )}
      </div>
      <ul>
        {proposals.slice(0, all ? undefined : SHOWN).map((proposal) => (
          <ProposalRow key={proposal.id} proposal={proposal} onDecide={onDecide} />
        ))}
      </ul>
      {!all && count > SHOWN && (
        <div className="border-t p-1.5">
          <Button size="sm" variant="ghost" icon={ChevronDown} onClick={() => setAll(true)}>
            {t("showAll", { count })}
          </Button>
        </div>
      )}
    </div>
  );
}

function ProposalRow({ proposal, onDecide }: Deciding & { proposal: Proposal }): ReactNode {
  const t = useTranslations("catalogue.proposals");
  const { name, inForce, definition, changes, proposedBy, proposedAt } = proposal;
  const [open, setOpen] = useState(false);
  // Half of a new list can be reads. A badge marks those, so that red is kept for a tool that loses a check.
  const isNewRead = !inForce && changes.some(loosens);
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <li className="flex flex-col gap-1.5 border-t px-3 py-2.5">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-h-6 min-w-0 cursor-pointer items-center gap-1.5 text-left font-mono font-medium hover:text-accent"
          onClick={() => setOpen(!open)}
        >
          <Chevron aria-hidden className="size-3.5 shrink-0 text-muted" />
          <SafeText text={name} />
        </button>
        <Badge tone={inForce ? "accent" : "neutral"}>{t(inForce ? "changed" : "new")}</Badge>
        {isNewRead && (
          <Badge tone="warn" icon={Eye}>
            {t("claimsRead")}
          </Badge>
        )}
        <span className="flex-1 text-xs whitespace-nowrap text-muted">
          {proposedBy} · <RelativeTime at={proposedAt} />
        </span>
        {onDecide && (
          <span className="flex gap-2">
            {(["decline", "accept"] as const).map((verb) => (
              <Button
                key={verb}
                size="sm"
                aria-label={t(`${verb}Named`, { name })}
                onClick={() => onDecide({ verb, proposals: [proposal] })}
              >
                {t(verb)}
              </Button>
            ))}
          </span>
        )}
      </div>
      {!inForce && !open && (
        <SafeText
          text={definition.description?.slice(0, 500).replace(/\s+/g, " ").trim() ?? ""}
          className="line-clamp-1 pl-5 text-xs text-muted empty:hidden"
        />
      )}
      <ChangeList changes={isNewRead ? changes.filter((change) => !loosens(change)) : changes} />
      {inForce && changes.length === 0 && <p className="pl-5 text-muted">{t("otherChange")}</p>}
      {open && <Definition before={inForce} after={definition} />}
    </li>
  );
}
