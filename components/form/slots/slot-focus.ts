import type { KeyboardEvent } from "react";

// The keyboard acts on the slot that has the focus, by pressing that slot's own buttons. So a key can do nothing that
// a button does not offer. A slot is `data-slot`; a place that waits for the person is also `data-stop`.

/** For the hint of such a key, which shows only where the key would work. It keeps its room, so no button moves. */
export const SLOT_KEY = "in-[[data-slot]:not(:focus-within)]:invisible in-[[data-stop]:not(:focus-within)]:invisible";

const INPUT = "input, textarea, select";

function focusWithin(place: HTMLElement): void {
  const input = place.querySelector<HTMLElement>("input:checked") ?? place.querySelector<HTMLElement>(INPUT);
  (input ?? place).focus({ preventScroll: true });
  place.scrollIntoView({ block: place.offsetHeight > innerHeight * 0.6 ? "start" : "nearest" });
}

/** Once React has drawn what the current event changed. */
export function focusSlot(slot: string): void {
  queueMicrotask(() => {
    const place = document.querySelector<HTMLElement>(`[data-slot="${CSS.escape(slot)}"]`);
    if (place) focusWithin(place);
  });
}

export function focusedPlace(): HTMLElement | null {
  return document.activeElement?.closest<HTMLElement>("[data-slot], [data-stop]") ?? null;
}

/** To the next or the previous open slot, and round again at the end. */
export function stepToOpenSlot(direction: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>("[data-stop]")];
  if (direction === -1) stops.reverse();
  const side = direction === 1 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const current = focusedPlace();
  const next = stops.find((stop) => current && current.compareDocumentPosition(stop) & side) ?? stops[0];
  if (next) focusWithin(next);
}

/** In an editor, Enter moves on to its next text input, and then to the next open slot. It never sends. */
export function stepOnEnter(event: KeyboardEvent<HTMLElement>): void {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat && !event.nativeEvent.isComposing;
  if (event.key !== "Enter" || !isPlain || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const inputs = [...event.currentTarget.querySelectorAll<HTMLElement>("input:not([type=radio]), textarea")];
  const next = inputs.includes(event.target) ? inputs[inputs.indexOf(event.target) + 1] : undefined;
  if (next) next.focus();
  else stepToOpenSlot(1);
}

/** Whether there was such a button. A disabled one ignores the press. */
export function press(key: string, within: ParentNode | null): boolean {
  const button = within?.querySelector<HTMLElement>(`[data-key="${key}"]`);
  button?.click();
  return Boolean(button);
}
