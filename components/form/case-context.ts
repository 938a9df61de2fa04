import { createContext, use } from "react";
import type { Shape } from "@/components/inputs/input-kinds";
import { toolTitle } from "@/components/values/plain-name";
import type { Execution } from "@/lib/contract/execution";
import type { Field, Form } from "@/lib/contract/form";
import type { MessageLocation, Slot } from "@/lib/contract/slot";

export interface CaseControls {
  form: Form;
  /** It is pending, and this person reviews. */
  isEditable: boolean;
  /** It changed while it was open, and the person has not yet said that they saw how. */
  isStale: boolean;

  /** Highlights the slot's place in the conversation. */
  choose: (slot: string) => void;
  /** Also brings the conversation into view. */
  reveal: (location: MessageLocation) => void;
  /** The server has stored this person's decision. */
  onStored: (execution: Execution) => void;
}

export const CaseContext = createContext<CaseControls | null>(null);

/** Apart from the controls, because it changes with every move and a form can have two thousand slots. */
export const ChosenSlot = createContext<string | undefined>(undefined);

/** The case came on the screen a moment ago, so a key or a click was most likely meant for the one before it. */
export const JustOpened = createContext(false);

export function useCase(): CaseControls {
  const controls = use(CaseContext);
  if (!controls) throw new Error("useCase needs a case above it");
  return controls;
}

export function fieldOf(form: Form, slot: string): Field | undefined {
  return slot.startsWith("/") ? form.fields[slot] : undefined;
}

export function shapeOf(form: Form, slot: string): Shape {
  const secret = form.execution.slots.find(({ id }) => id === slot)?.secret;
  return { ...(fieldOf(form, slot) ?? { name: "", schema: {}, required: true }), secret };
}

/** The slot waits for this person. */
export function canDecide({ state, rights }: Slot): boolean {
  return state === "unknown" ? rights?.answer === true : state === "unconfirmed" && rights?.bar === null;
}

/** What would run. It comes from the catalogue and never from the model, which could quote something milder. */
export function actionOf({ tool, execution }: Form): string {
  return toolTitle(execution.tool, tool?.title);
}
