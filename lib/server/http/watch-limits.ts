import { ParaafError } from "@/lib/contract/errors";
import { LIMITS } from "@/lib/contract/limits";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,:[]{}');
const LONGEST_KEY = "arguments".length;

function exceeded(pointer: string, detail: string): ParaafError {
  return new ParaafError("limit_exceeded", detail, { errors: [{ pointer, detail }] });
}

/**
 * Counts brackets and commas as a JSON body comes in, and throws as soon as a limit is passed, so that the rest is
 * never held. It does not parse: whatever it lets by is read and checked in full afterwards.
 */
export function watchLimits(): (chunk: Buffer) => void {
  let depth = 0;
  let inString = false;
  let escaped = false;
  let lastString = "";
  let topKey = "";
  // A list has one item more than it has commas, and so it is with the leaves of a tree.
  let items = 1;

  function countItem(): void {
    if (topKey === "arguments" && ++items > LIMITS.slots) {
      throw exceeded("/arguments", `A call has at most ${LIMITS.slots} slots, and the arguments hold more values.`);
    }
    if (topKey === "messages" && depth === 2 && ++items > LIMITS.messages) {
      throw exceeded("/messages", `A conversation has at most ${LIMITS.messages} messages.`);
    }
  }

  /** Gives where the string, or the chunk, ends. Nearly all of a large body is strings, so this loop is kept tight. */
  function skipString(chunk: Buffer, from: number): number {
    let index = escaped ? from + 1 : from;
    while (index < chunk.length && chunk[index] !== QUOTE) index += chunk[index] === BACKSLASH ? 2 : 1;
    [inString, escaped] = [index >= chunk.length, index > chunk.length];
    if (depth === 1 && lastString.length <= LONGEST_KEY) {
      lastString += chunk.toString("latin1", from, Math.min(index, from + LONGEST_KEY + 1));
    }
    return index;
  }

  function readStructure(byte: number): void {
    if (byte === QUOTE) [inString, lastString] = [true, ""];
    else if (byte === COLON && depth === 1) [topKey, items] = [lastString, 1];
    else if (byte === COMMA && depth > 1) countItem();
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > LIMITS.depth) {
      throw exceeded("", `The body is nested more than ${LIMITS.depth} levels deep.`);
    }
  }

  return (chunk) => {
    for (let index = 0; index < chunk.length; index++) {
      if (inString) index = skipString(chunk, index);
      else readStructure(chunk[index] ?? 0);
    }
  };
}
