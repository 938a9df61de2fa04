"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Place } from "@/components/conversation/conversation-pane";
import { useMe } from "@/components/session/session";
import { DocumentTitle } from "@/components/ui/document-title";
import { escapeInvisible } from "@/components/ui/invisible";
import { useShortcuts } from "@/components/ui/shortcuts";
import { QueryState } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import { whyPath } from "@/components/why/queries";
import type { Form } from "@/lib/contract/form";
import { isOpen } from "@/lib/contract/slot";
import { AnswersProvider } from "./answers/answers-provider";
import { StrandedEntries } from "./answers/stranded-entries";
import { canDecide, actionOf, CaseContext, ChosenSlot, JustOpened, type CaseControls } from "./case-context";
import { CaseHeader } from "./case-header";
import { changesBetween } from "./changes";
import { DecisionBar } from "./decisions/decision-bar";
import { useLostReview } from "./decisions/lost-replies";
import { useIsDeciding } from "./decisions/use-decision";
import { Ending } from "./ending";
import { FormBody } from "./form-body";
import { useForm } from "./queries";
import { PaneTabs, SidePane, type Pane } from "./side-pane";
import { placeOf } from "./slots/provenance";
import { focusedPlace, press, stepToOpenSlot } from "./slots/slot-focus";
import { StaleNotice } from "./stale-notice";

interface CaseViewProps {
  id: string;
  /** This person has nothing left to do in the case. */
  onDone: (form: Form) => void;
  onBack: () => void;
}

/** The keys that decide belong to the loaded case, so they are dead while one loads. */
export function CaseView(props: CaseViewProps): ReactNode {
  return <QueryState query={useForm(props.id)}>{(form) => <LoadedCase form={form} {...props} />}</QueryState>;
}

function LoadedCase({ id, form, onDone, onBack }: CaseViewProps & { form: Form }): ReactNode {
  const t = useTranslations("form");
  const me = useMe();
  const { slots, status, shadow } = form.execution;
  const [pane, setPane] = useState<Pane>("form");
  const [chosen, setChosen] = useState<{ slot?: string; place?: Place }>({
    place: placeOf(slots.find((slot) => isOpen(slot) && slot.kind === "value") ?? slots.find(isOpen)),
  });
  const [seen, setSeen] = useState(slots);
  const isEditable = status === "pending" && me.role !== "auditor" && !shadow;
  const isDeciding = useIsDeciding(id);
  const changes = isEditable && !isDeciding ? changesBetween(seen, slots) : [];

  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus(), []);
  useCaseKeys(pane, setPane);

  // The queue renews `onDone` whenever it changes, which must not draw the whole form again.
  const latestOnDone = useRef(onDone);
  useEffect(() => {
    latestOnDone.current = onDone;
  });
  const isStale = changes.length > 0;
  const controls = useMemo<CaseControls>(
    () => ({
      form,
      isEditable,
      isStale,
      choose: (slot) => setChosen({ slot, place: placeOf(form.execution.slots.find((each) => each.id === slot)) }),
      reveal(place) {
        setChosen(({ slot }) => ({ slot, place: { ...place } }));
        setPane("conversation");
      },
      onStored(execution) {
        setSeen(execution.slots);
        if (execution.status === "pending" && execution.slots.some(canDecide)) return;
        toast(escapeInvisible(t("stored", { status: execution.status, action: actionOf(form) })));
        latestOnDone.current({ ...form, execution });
      },
    }),
    [form, isEditable, isStale, t],
  );
  useLostReview(form, controls.onStored);

  return (
    <CaseContext value={controls}>
      <DocumentTitle title={escapeInvisible(actionOf(form))} />
      <ChosenSlot value={chosen.slot}>
        <AfterOpening>
          <AnswersProvider>
            <PaneTabs place="over" pane={pane} onPick={setPane} onBack={onBack} />
            <div className="flex min-h-0 flex-1">
              <div className={clsx("flex min-w-0 flex-1 flex-col", pane !== "form" && "max-xl:hidden")}>
                <div
                  ref={sheet}
                  role="region"
                  aria-label={t("panes.form")}
                  tabIndex={-1}
                  className="@container relative min-h-0 flex-1 overflow-y-auto outline-none"
                >
                  <div className="mx-auto flex max-w-3xl flex-col gap-4 px-4 py-5 sm:px-6">
                    <CaseHeader />
                    <Ending />
                    {changes.length > 0 && <StaleNotice changes={changes} onSeen={() => setSeen(slots)} />}
                    <StrandedEntries />
                    <FormBody />
                    <Link href={whyPath(id)} prefetch={false} className="link self-start text-xs leading-6">
                      {t("whyLink")}
                    </Link>
                  </div>
                </div>
                <DecisionBar />
              </div>
              <div
                className={clsx(
                  "flex min-w-0 flex-col bg-canvas max-xl:flex-1 xl:w-[36%] xl:max-w-xl xl:border-l",
                  pane === "form" && "max-xl:hidden",
                )}
              >
                <PaneTabs place="beside" pane={pane} onPick={setPane} />
                <SidePane pane={pane} place={chosen.place} />
              </div>
            </div>
          </AnswersProvider>
        </AfterOpening>
      </ChosenSlot>
    </CaseContext>
  );
}

const GLANCE_MS = 600;

function AfterOpening({ children }: { children: ReactNode }): ReactNode {
  const [isJustOpened, setJustOpened] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setJustOpened(false), GLANCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return <JustOpened value={isJustOpened}>{children}</JustOpened>;
}

/** No letter decides anything, so text typed beside an input cannot approve a call. */
function useCaseKeys(pane: Pane, setPane: (pane: Pane) => void): void {
  function step(direction: 1 | -1): void {
    if (pane !== "history") setPane("form");
    queueMicrotask(() => stepToOpenSlot(direction));
  }
  useShortcuts({
    n: () => step(1),
    p: () => step(-1),
    e: () => press("change", focusedPlace()),
    m: () => press("compare", focusedPlace()),
    c: () => setPane(pane === "conversation" ? "form" : "conversation"),
    h: () => setPane(pane === "history" ? "form" : "history"),
    "alt+g": () => press("guess", focusedPlace()),
    "alt+o": () => press("omit", focusedPlace()),
    "mod+Enter": () => press("decide", focusedPlace()) || press("save", document),
    Escape: () => focusedPlace()?.focus(),
  });
}
