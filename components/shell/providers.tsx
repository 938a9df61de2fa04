"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { useState, type ReactNode } from "react";
import { createQueryClient } from "@/components/api/query-client";
import { Toaster } from "@/components/ui/toast";
import type { Preferences } from "./preferences";
import { PreferencesProvider } from "./preferences-provider";

export function Providers({ preferences, children }: { preferences: Preferences; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return (
    <PreferencesProvider initial={preferences}>
      <QueryClientProvider client={client}>
        <div className="flex h-dvh flex-col print:block print:h-auto">
          <NuqsAdapter>{children}</NuqsAdapter>
        </div>
        <Toaster />
      </QueryClientProvider>
    </PreferencesProvider>
  );
}
