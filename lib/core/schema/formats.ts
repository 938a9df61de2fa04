import type { Format } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";

/** Bounded, so that no length of text makes the expression slow. */
function upTo(length: number, format: Format): Format {
  return (text: string) => text.length <= length && (format as RegExp).test(text);
}

/**
 * The formats that are checked; any other only describes. Many tools take a time with no offset, or a UUID with no
 * dashes, and a person should not be asked about either.
 */
export const FORMATS: Record<string, Format> = {
  date: fullFormats.date,
  time: fullFormats["iso-time"],
  "date-time": fullFormats["iso-date-time"],
  email: (text: string) => text.length <= 254 && /^[^\s@]+@[^\s@]+$/.test(text),
  ipv4: upTo(15, fullFormats.ipv4),
  ipv6: upTo(45, fullFormats.ipv6),
  uri: (text: string) => URL.canParse(text),
  uuid: /^(?:urn:uuid:)?[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i,
};
