import type { ReactNode } from "react";
import { SessionGate } from "@/components/session/session-gate";
import { AppShell } from "@/components/shell/app-shell";
import { ConnectionBanner } from "@/components/shell/connection-banner";

export default function ConsoleLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <ConnectionBanner />
      <SessionGate>
        <AppShell>{children}</AppShell>
      </SessionGate>
    </>
  );
}
