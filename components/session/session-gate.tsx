"use client";

import { Activity, useEffect, useState, type ReactNode } from "react";
import { ErrorState, LoadingState } from "@/components/ui/states";
import { MeContext, useSession } from "./session";
import { SignInScreen } from "./sign-in-screen";

/**
 * Asks for a sign-in at the address that was opened, so a link to a case needs no redirect. When a session ends, the
 * screen is hidden and not dropped: what was typed is still there after signing in again.
 */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const [firstId, setFirstId] = useState<string>();
  const [me, setMe] = useState(session.data);
  if (session.data && session.data !== me) setMe(session.data);
  if (me && firstId === undefined) setFirstId(me.id);

  // What one person typed must never be sent under another's name.
  const isSomeoneElse = firstId !== undefined && me?.id !== firstId;
  useEffect(() => {
    if (isSomeoneElse) location.reload();
  }, [isSomeoneElse]);

  if (session.data === undefined && session.error) {
    return <ErrorState error={session.error} onRetry={() => void session.refetch()} />;
  }
  if (session.data === undefined || isSomeoneElse) return <LoadingState />;
  return (
    <>
      {session.data === null && <SignInScreen expired={me?.name} />}
      {me && (
        <Activity mode={session.data ? "visible" : "hidden"}>
          <MeContext value={me}>{children}</MeContext>
        </Activity>
      )}
    </>
  );
}
