import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { ChannelRow } from "../../db/rows";
import type { Signer } from "../../signing/signer";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Each channel has a key of its own, so that its settings are of no use in another row. */
function keyFor(signer: Signer, channelId: string): Buffer {
  return Buffer.from(signer.mac("channel-settings", channelId), "base64url");
}

export function encryptSettings(signer: Signer, channelId: string, settings: object): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(signer, channelId), nonce);
  const encrypted = [cipher.update(JSON.stringify(settings)), cipher.final()];
  return Buffer.concat([nonce, ...encrypted, cipher.getAuthTag()]).toString("base64url");
}

export function decryptSettings<Settings>(signer: Signer, { id, settings }: ChannelRow): Settings {
  const bytes = Buffer.from(settings, "base64url");
  const nonce = bytes.subarray(0, NONCE_BYTES);
  const decipher = createDecipheriv(CIPHER, keyFor(signer, id), nonce, { authTagLength: TAG_BYTES });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  return JSON.parse(text.toString()) as Settings;
}
