"use client";

import { useEffect, useRef, type ReactNode } from "react";

/** A new title is a new screen: it takes the focus, which brings it into view and has it read out. */
export function Heading({ title, lead }: { title: string; lead: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <header>
      <title>{title}</title>
      <h1
        ref={heading}
        tabIndex={-1}
        className="scroll-mt-40 text-2xl font-semibold tracking-tight text-balance outline-none!"
      >
        {title}
      </h1>
      <p className="mt-2 text-soft">{lead}</p>
    </header>
  );
}
