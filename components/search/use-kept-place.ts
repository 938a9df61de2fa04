import { useLayoutEffect, useRef, type RefObject } from "react";

/** The result that was opened last, and how far from the top of the window it stood. */
let left: { search: string; id: string; top: number } | null = null;

interface KeptPlace {
  scroller: RefObject<HTMLDivElement | null>;
  onOpen: (id: string, link: HTMLElement) => void;
}

/**
 * The browser restores only the window's own scrolling, and a page scrolls inside it. So on a return to the same
 * search, this puts the result that was opened back where it stood, with the focus.
 */
export function useKeptPlace(search: string): KeptPlace {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = left;
    left = null;
    if (place?.search !== search) return;
    const link = scroller.current?.querySelector<HTMLElement>(`[data-result="${CSS.escape(place.id)}"]`);
    if (!link) return;
    scroller.current?.scrollBy(0, link.getBoundingClientRect().top - place.top);
    link.focus({ preventScroll: true });
  }, [search]);
  return { scroller, onOpen: (id, link) => (left = { search, id, top: link.getBoundingClientRect().top }) };
}
