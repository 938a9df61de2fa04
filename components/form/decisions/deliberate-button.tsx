"use client";

import { use, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { JustOpened } from "../case-context";
import { SLOT_KEY } from "../slots/slot-focus";

/**
 * A button that takes one press of its own: a held key does nothing, nor does the second click of a double click,
 * or any press on a case that has only just appeared.
 */
export function DeliberateButton(props: ComponentProps<typeof Button> & { onPress: () => void }): ReactNode {
  const { onPress, children, ...rest } = props;
  const isJustOpened = use(JustOpened);
  return (
    <Button
      data-key="decide"
      aria-disabled={isJustOpened || rest.busy || undefined}
      onKeyDown={(event) => {
        if (event.repeat && event.key !== "Tab") event.preventDefault();
      }}
      onClick={(event) => {
        if (event.detail <= 1 && !isJustOpened) onPress();
      }}
      {...rest}
    >
      <span className="min-w-0 wrap-anywhere">{children}</span>
      <Kbd hint chord="mod+Enter" className={SLOT_KEY} />
    </Button>
  );
}
