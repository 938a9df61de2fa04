"use client";

import { redirect } from "next/navigation";

/** The session gate shows the sign-in form at any address; this is what /sign-in does once it lets someone through. */
export function SignedInRedirect(): never {
  redirect("/");
}
