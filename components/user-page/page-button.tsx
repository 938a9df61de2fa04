import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";

/** As wide as the page, and easy to hit with a thumb. */
export function PageButton({ className, ...rest }: ComponentProps<typeof Button>): ReactNode {
  return <Button className={clsx("min-h-13! w-full rounded-xl! text-[1rem]!", className)} {...rest} />;
}
