import { createHmac, createPrivateKey } from "node:crypto";
import { createLocalJWKSet, jwtVerify, SignJWT, type JSONWebKeySet, type JWTPayload } from "jose";
import type { KeyFile } from "./key-file";

/** The header's `typ` keeps one kind of token from passing for the other. */
export type TokenType = "paraaf-receipt+jwt" | "paraaf-head+jwt";

export interface Verifier {
  /** Null unless one of the keys signed it. */
  verify: (type: TokenType, token: string) => Promise<JWTPayload | null>;
}

/** A reader of a JWK Set skips the members that it does not know, so none takes a revoked key for a good one. */
export interface PublicKeys extends JSONWebKeySet {
  revoked?: JSONWebKeySet["keys"];
}

export interface Signer extends Verifier {
  jwks: PublicKeys;
  sign: (type: TokenType, payload: JWTPayload) => Promise<string>;
  /** A keyed hash. Each purpose gets values of its own from the one secret. */
  mac: (purpose: string, text?: string) => string;
}

export function createVerifier(jwks: JSONWebKeySet): Verifier {
  const publicKeys = createLocalJWKSet(jwks);
  return {
    verify: (typ, token) =>
      jwtVerify(token, publicKeys, { typ, algorithms: ["EdDSA"] }).then(
        ({ payload }) => payload,
        () => null,
      ),
  };
}

export function createSigner({ secret, signingKeys, revokedKeys }: KeyFile): Signer {
  const [current] = signingKeys;
  const privateKey = createPrivateKey({ key: current, format: "jwk" });
  const jwks = {
    keys: signingKeys.map(({ d, ...publicKey }) => ({ ...publicKey, alg: "EdDSA", use: "sig" })),
    ...(revokedKeys && { revoked: revokedKeys }),
  };
  return {
    ...createVerifier(jwks),
    jwks,
    sign: (typ, payload) =>
      new SignJWT(payload).setProtectedHeader({ alg: "EdDSA", kid: current.kid, typ }).sign(privateKey),
    mac: (purpose, text = "") => createHmac("sha256", secret).update(`${purpose}\n${text}`).digest("base64url"),
  };
}
