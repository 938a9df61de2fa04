"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { SLOT_KEY } from "../slots/slot-focus";

/**
 * A button that takes one press of its own: a held key does nothing, nor does the second click of a double click,
 * which may land on the next case.
 */
export function DeliberateButton(props: ComponentProps<typeof Button> & { onPress: () => void }): ReactNode {
  const { onPress, children, ...rest } = props;
  return (
    <Button
      data-key="decide"
      onKeyDown={(event) => {
        if (event.repeat && event.key !== "Tab") event.preventDefault();
      }}
      onClick={(event) => {
        if (event.detail <= 1) onPress();
      }}
      {...rest}
    >
      <span className="min-w-0 wrap-anywhere">{children}</span>
      <Kbd hint chord="mod+Enter" className={SLOT_KEY} />
    </Button>
  );
}
