const END_USER = "user";

/** How the end user signs an answer or an approval. No email address reads like it, so it is never a person's. */
export function endUserName(user: string | null): string {
  return user === null ? END_USER : `${END_USER}:${user}`;
}

export function isEndUser(signer: string): boolean {
  return signer === END_USER || signer.startsWith(`${END_USER}:`);
}

/** The name that the host gave the end user, or "". */
export function userIn(signer: string): string {
  return signer.slice(END_USER.length + 1);
}
