import { headers } from "next/headers";
import type { ReactNode } from "react";
import { UserPage } from "@/components/user-page/user-page";
import { pageWordsFor } from "@/lib/server/user-form/page-words";

export default async function ConfirmPage(): Promise<ReactNode> {
  return <UserPage {...pageWordsFor((await headers()).get("accept-language"))} />;
}
