/** A caller of the API. A string body is sent as it stands. */
export function createCaller(origin: string, credentials: Record<string, string>) {
  async function send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { ...(body !== undefined && { "content-type": "application/json" }), ...credentials, ...headers },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /^application\/(problem\+)?json\b/.test(response.headers.get("content-type") ?? "");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  return {
    credentials,
    /** The API key, for a caller that has one. */
    key: credentials.authorization?.slice("Bearer ".length) ?? "",
    get: (path: string, headers?: Record<string, string>) => send("GET", path, undefined, headers),
    post: (path: string, body: unknown = {}, headers?: Record<string, string>) => send("POST", path, body, headers),
    put: (path: string, body: unknown, headers?: Record<string, string>) => send("PUT", path, body, headers),
    patch: (path: string, body: unknown) => send("PATCH", path, body),
    delete: (path: string) => send("DELETE", path),
  };
}

/** The end user who has this link. */
export function holderOf(link: string) {
  const { origin, hash } = new URL(link);
  return createCaller(origin, { authorization: `Bearer ${hash.slice(1)}` });
}

export type ApiCaller = ReturnType<typeof createCaller>;
export type ApiReply = Awaited<ReturnType<ApiCaller["get"]>>;

/** The body of a reply that has this status and, if one is given, this error code. Anything else throws. */
export function bodyOf(reply: ApiReply, status = 200, code?: string) {
  if (reply.status !== status || (code !== undefined && reply.body.code !== code)) {
    throw new Error(
      `Expected ${status} ${code ?? ""}, got ${reply.status} ${JSON.stringify(reply.body).slice(0, 600)}`,
    );
  }
  return reply.body;
}

export const PASSWORD = "a-passphrase-for-tests";

export function postAuth(origin: string, path: string, body: object, headers: Record<string, string> = {}) {
  return fetch(`${origin}/api/auth${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", origin, ...headers },
    body: JSON.stringify(body),
  });
}

export function postSignIn(origin: string, email: string, password = PASSWORD) {
  return postAuth(origin, "/sign-in/email", { email, password });
}

/** The Cookie header that a browser would send after this reply. */
export function cookiesOf({ headers }: Response) {
  return headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
}

export async function signIn(origin: string, email: string, password = PASSWORD) {
  const response = await postSignIn(origin, email, password);
  if (!response.ok) throw new Error(`${email} could not sign in: ${await response.text()}`);
  return createCaller(origin, { cookie: cookiesOf(response), origin });
}
