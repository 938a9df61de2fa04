import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";

// A quarter of the server's limits, which leaves room for the arguments and for revisions.
const MAX_BYTES = LIMITS.bodyBytes / 4;
const MAX_MESSAGES = LIMITS.messages / 4;
const MAX_MESSAGE_BYTES = MAX_BYTES / 4;

const TOO_LARGE = "[Too large to keep.]";

interface Entry {
  number: number;
  message: JsonObject;
  bytes: number;
}

function bytesOf(value: Json): number {
  return Buffer.byteLength(JSON.stringify(value));
}

// Arguments and results travel as JSON text, so that one deeply nested value cannot get every later call refused.

export function callMessage(id: string, tool: string, args: Json): JsonObject {
  return { role: "assistant", tool_calls: [{ id, function: { name: tool, arguments: JSON.stringify(args) } }] };
}

export function resultMessage(id: string, result: Json, failed: boolean): JsonObject {
  const content = typeof result === "string" ? result : JSON.stringify(result);
  return { role: "tool", tool_call_id: id, content, ...(failed && { is_error: true }) };
}

/** Images, sound and attached files are never a source. */
export function textBlocks(blocks: readonly unknown[]): { type: "text"; text: string }[] {
  return blocks.flatMap((block) =>
    isJsonObject(block) && block.type === "text" && typeof block.text === "string"
      ? [{ type: "text", text: block.text }]
      : [],
  );
}

/** A result as it is stored in an outcome. */
export function storable(result: Json): Json {
  return bytesOf(result) > MAX_MESSAGE_BYTES ? TOO_LARGE : result;
}

/** Left out whole: half of a number or a path would vouch for a value that never stood there. */
function standIn({ role, tool_call_id: id }: JsonObject): JsonObject {
  return role === "tool" ? resultMessage(String(id), TOO_LARGE, true) : { role: "system", content: TOO_LARGE };
}

/**
 * A conversation that stays under the server's limits. Once full it sheds half at a time, because each trim makes the
 * server store the conversation anew.
 */
export class MessageLog {
  private entries: Entry[] = [];
  private bytes = 0;
  private added = 0;

  add(...messages: JsonObject[]): void {
    for (const given of messages) {
      const message = bytesOf(given) > MAX_MESSAGE_BYTES ? standIn(given) : given;
      const entry = { number: this.added++, message, bytes: bytesOf(message) };
      this.entries.push(entry);
      this.bytes += entry.bytes;
    }
    if (this.bytes <= MAX_BYTES && this.entries.length <= MAX_MESSAGES) return;
    // Old results go first. Old calls still show which values the model brought in itself.
    const newest = this.added - messages.length;
    this.shed(({ message, number }) => message.role === "tool" && number < newest, 0.5);
    this.shed(({ message, number }) => message.role !== "user" && number < newest, 0.75);
    this.shed(() => true, 0.75);
  }

  all(): JsonObject[] {
    return this.entries.map(({ message }) => message);
  }

  private shed(mayGo: (entry: Entry) => boolean, share: number): void {
    let count = this.entries.length;
    this.entries = this.entries.filter((entry) => {
      const fits = this.bytes <= MAX_BYTES * share && count <= MAX_MESSAGES * share;
      if (fits || !mayGo(entry)) return true;
      this.bytes -= entry.bytes;
      count--;
      return false;
    });
  }
}
