/** Stands for bytes that could not be decoded. No valid file gives it, whereas U+FFFD does occur in real logs. */
const UNDECODABLE = "\uD800";

/** Windows saves UTF-16. Its first two bytes are a byte order mark, or a character of which one byte is zero. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

function decoderFor(head: Buffer): (bytes?: Buffer) => string {
  const lenient = new TextDecoder(encodingOf(head));
  const strict = new TextDecoder(lenient.encoding, { fatal: true });
  return (bytes) => {
    const options = { stream: bytes !== undefined };
    const text = lenient.decode(bytes, options);
    try {
      strict.decode(bytes, options);
      return text;
    } catch {
      return text.replaceAll("\uFFFD", UNDECODABLE);
    }
  };
}

/** Streams UTF-8 or UTF-16 as text in which every line ends in "\n". Undecodable bytes leave the text ill-formed. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decode: ReturnType<typeof decoderFor> | undefined;
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (!decode && (head = Buffer.concat([head, chunk])).length < 2) continue;
    const text: string = decode ? decode(chunk) : (decode = decoderFor(head))(head);
    if (text === "") continue;
    yield (afterReturn ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n");
    afterReturn = text.endsWith("\r");
  }
  yield decode ? decode() : head.toString();
}
