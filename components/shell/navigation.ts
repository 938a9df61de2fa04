import type { MessageKeys, NestedKeyOf } from "use-intl";
import type { Messages } from "@/components/i18n/messages";
import type { PersonRole } from "@/lib/contract/access";

export interface Destination {
  href: string;
  /** A message key with its namespace, such as "shell.settings". */
  label: MessageKeys<Messages, NestedKeyOf<Messages>>;
  /** Who sees the link; left out, everyone. The server decides what each may do. */
  roles?: readonly PersonRole[];
}

/** The top bar, in order. */
export const NAVIGATION: readonly Destination[] = [
  { href: "/", label: "shell.queue" },
  { href: "/search", label: "search.title" },
  { href: "/reports", label: "reports.title" },
  { href: "/rules", label: "rules.title" },
  { href: "/catalogue", label: "catalogue.title" },
  { href: "/presets", label: "presets.title" },
  // A screen's line goes here.
  { href: "/ledger", label: "ledger.title", roles: ["auditor", "admin"] },
  { href: "/settings", label: "shell.settings" },
];

/** The tabs under /settings, in order. Each is a page in app/(console)/settings. */
export const SETTINGS_TABS: readonly Destination[] = [
  { href: "/settings/people", label: "shell.people", roles: ["admin"] },
  { href: "/settings/groups", label: "shell.groups", roles: ["admin"] },
  { href: "/settings/keys", label: "shell.keys", roles: ["admin"] },
  { href: "/settings/notifications", label: "notifications.title", roles: ["admin"] },
  { href: "/settings/account", label: "account.title" },
];

export function visibleTo(role: PersonRole, destinations: readonly Destination[]): Destination[] {
  return destinations.filter(({ roles }) => roles?.includes(role) ?? true);
}

/** A case belongs to the queue, and its explanation to the search. */
export function isCurrent({ href }: Destination, pathname: string): boolean {
  if (pathname.endsWith("/why")) return href === "/search";
  return pathname === href || pathname.startsWith(href === "/" ? "/executions/" : `${href}/`);
}
