import { useSyncExternalStore } from "react";

/** Tailwind's `max-sm`. */
const PHONE = "(width < 40rem)";

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** For what needs other elements on a phone, and not just other styles. */
export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(PHONE).matches);
}
