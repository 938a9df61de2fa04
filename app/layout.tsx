import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { readPreferences } from "@/components/shell/preferences";
import { Providers } from "@/components/shell/providers";
import "./globals.css";

// The title is not set here: each screen renders its own, in the reader's language.
export const metadata: Metadata = { icons: "/icon.svg", robots: { index: false } };

/** Reading the request makes every page dynamic, which the content security policy's nonce needs. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const jar = await cookies();
  const preferences = readPreferences((name) => jar.get(name)?.value, (await headers()).get("accept-language"));
  return (
    <html
      lang={preferences.language}
      data-theme={preferences.theme}
      className={`${GeistSans.variable} ${GeistMono.variable}`}
    >
      <body>
        <Providers preferences={preferences}>{children}</Providers>
      </body>
    </html>
  );
}
