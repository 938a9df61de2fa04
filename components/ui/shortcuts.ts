import { useEffect, useEffectEvent } from "react";

const OFF_KEY = "paraaf-letter-keys-off";

/** Someone who dictates, or hits keys by accident, can switch the single keys off (WCAG 2.1.4). */
export const letterKeys = {
  areOn: (): boolean => localStorage.getItem(OFF_KEY) === null,
  set: (on: boolean): void => (on ? localStorage.removeItem(OFF_KEY) : localStorage.setItem(OFF_KEY, "1")),
};

const TEXT_ENTRY = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";

/** Such as "j", "?", "alt+g" or "mod+Enter"; null for a key that belongs to what has the focus. */
function chordOf(event: KeyboardEvent): string | null {
  const mod = event.ctrlKey || event.metaKey;
  if (mod) return event.altKey ? null : `mod+${event.key}`;
  // On a Mac, Option changes the character, so the key goes by its place.
  if (event.altKey) return `alt+${event.code.replace("Key", "").toLowerCase()}`;
  if (event.key.length > 1) return event.key;
  const isTyping = event.target instanceof Element && event.target.matches(TEXT_ENTRY);
  return isTyping || !letterKeys.areOn() ? null : event.key;
}

/**
 * Keys that work while the component is on the screen, and no dialog or menu is open. A held key acts once, unless it
 * is among `repeatable`.
 */
export function useShortcuts(actions: Record<string, () => void>, repeatable: readonly string[] = []): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || document.querySelector("dialog[open], [role=menu]")) return;
    const chord = chordOf(event);
    if (chord === null || !Object.hasOwn(actions, chord)) return;
    event.preventDefault();
    if (!event.repeat || repeatable.includes(chord)) actions[chord]?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
