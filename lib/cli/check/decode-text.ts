import { isUtf8 } from "node:buffer";
import { InputError } from "./input-error";

/** Decodes the next bytes; none means the end. */
type Decoder = (bytes?: Buffer) => string;

/** Stands for bytes that are not UTF-8. No valid file decodes to it, whereas U+FFFD does occur in real logs. */
const UNDECODABLE = "\uD800";

function markUndecodable(bytes: Buffer): string {
  const lines = bytes.toString("latin1").split(/(?<=[\r\n])/);
  return lines
    .map((line) => Buffer.from(line, "latin1"))
    .map((line) => (isUtf8(line) ? line.toString() : line.toString().replaceAll("\uFFFD", UNDECODABLE)))
    .join("");
}

function utf8Decoder(): Decoder {
  let held: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const all = chunk ? Buffer.concat([held, chunk]) : held;
    // The last character may go on in the next chunk, so it is held back from its leading byte.
    const tail = all.subarray(-3);
    const lead = chunk && (all.at(-1) ?? 0) >= 0x80 ? tail.findLastIndex((byte) => byte >= 0xc0) : -1;
    const bytes = lead < 0 ? all : all.subarray(0, all.length - tail.length + lead);
    held = all.subarray(bytes.length);
    return isUtf8(bytes) ? bytes.toString() : markUndecodable(bytes);
  };
}

function utf16Decoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

function chooseDecoder(head: Buffer): Decoder {
  const start = head.toString("hex", 0, 4);
  if (/^(1f8b|504b0304)/.test(start)) throw new InputError("It is compressed. Unpack it first, or pipe it to `-`.");
  if (/^(fffe0000|0000|..000000)/.test(start)) throw new InputError("It is not UTF-8 or UTF-16 text.");
  if (/^(fffe|..00)/.test(start)) return utf16Decoder("utf-16le");
  if (/^(feff|00)/.test(start)) return utf16Decoder("utf-16be");
  return utf8Decoder();
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: Decoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) yield decoder(chunk);
    else if ((head = Buffer.concat([head, chunk])).length >= 4) {
      decoder = chooseDecoder(head);
      yield decoder(head);
    }
  }
  if (!decoder) {
    decoder = chooseDecoder(head);
    yield decoder(head);
  }
  yield decoder();
}

/** Streams UTF-8 or UTF-16 as text in which every line ends in "\n". Undecodable bytes leave the text ill-formed. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const text of decode(chunks)) {
    if (text === "") continue;
    const rest: string = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = rest.endsWith("\r");
    yield rest.replace(/\r\n?/g, "\n");
  }
}
