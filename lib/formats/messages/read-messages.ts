import type { Block } from "@/lib/contract/conversation";
import type { JsonObject } from "@/lib/contract/json";
import { withFields } from "../tables/with-fields";
import { isKnownKind } from "./known-kinds";
import { kept } from "@/lib/core/kept";
import { OpenCalls } from "./open-calls";
import { objectOf, type OtherPiece } from "./piece";
import { readMessage } from "./read-message";
import { readOutput } from "./read-output";

function marked(piece: OtherPiece): OtherPiece & { unread?: true } {
  return isKnownKind(piece.label) ? piece : { ...piece, unread: true };
}

const outputOf = kept(readOutput, (output) => [
  typeof output === "string" ? output : JSON.stringify(output ?? null),
  typeof output,
]);

/** Turns messages of any known format, mixed or not, into blocks. What is not understood becomes `other`. */
export function readMessages(messages: readonly JsonObject[]): Block[] {
  const blocks: Block[] = [];
  const openCalls = new OpenCalls();
  let batch = 0;

  messages.map(objectOf).forEach((original, message) => {
    const first = blocks.length;
    const place = (): { message: number; block: number } => ({ message, block: blocks.length - first });
    // In the Responses format, calls that are made together are separate items, one after the other.
    const joinsBatch = original.type === "function_call" && blocks.at(-1)?.kind === "call";
    if (!joinsBatch) batch++;

    for (const piece of readMessage(original)) {
      if (piece.kind === "call") {
        openCalls.add(piece, blocks.length, batch);
        blocks.push({ ...place(), kind: "call", tool: piece.tool, arguments: piece.arguments });
      } else if (piece.kind === "result") {
        const call = openCalls.answer(piece);
        const { contents, attachments, error } = outputOf(piece.output);
        const shared = { call: call?.position ?? null, tool: call?.tool ?? null, error: error || piece.flagged };
        for (const content of contents) blocks.push({ ...place(), kind: "result", ...shared, ...content });
        for (const attachment of attachments) blocks.push({ ...place(), ...marked(attachment) });
      } else blocks.push({ ...place(), ...(piece.kind === "other" ? marked(piece) : piece) });
    }
  });
  return withFields(blocks);
}
