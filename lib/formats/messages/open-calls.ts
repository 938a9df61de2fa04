import type { CallPiece, ResultPiece } from "./piece";

interface OpenCall {
  position: number;
  tool: string;
  answered: boolean;
}

/** Calls that were made together. Their results come back in the same order. */
interface Batch {
  number: number;
  calls: OpenCall[];
  next: number;
}

/** The calls that wait for a result. A model's ids can be empty or repeated, so an id alone does not name one. */
export class OpenCalls {
  private readonly byKey = new Map<string, Batch[]>();

  add({ id, tool }: CallPiece, position: number, batchNumber: number): void {
    const call = { position, tool, answered: false };
    for (const key of [`both ${id} ${tool}`, `id ${id}`, `tool ${tool}`, "any"]) {
      const batches = this.byKey.get(key) ?? [];
      const newest = batches.at(-1);
      if (newest?.number === batchNumber) newest.calls.push(call);
      else batches.push({ number: batchNumber, calls: [call], next: 0 });
      this.byKey.set(key, batches);
    }
  }

  /** Takes the first unanswered call that fits, from the nearest batch that has one. */
  answer({ id, tool }: ResultPiece): OpenCall | undefined {
    if (id !== "") return this.take(`both ${id} ${tool}`) ?? this.take(`id ${id}`);
    return this.take(tool === "" ? "any" : `tool ${tool}`);
  }

  private take(key: string): OpenCall | undefined {
    const batches = this.byKey.get(key) ?? [];
    for (let batch = batches.at(-1); batch; batch = batches.at(-1)) {
      const call = batch.calls[batch.next++];
      if (batch.next >= batch.calls.length) batches.pop();
      if (call && !call.answered) {
        call.answered = true;
        return call;
      }
    }
    return undefined;
  }
}
