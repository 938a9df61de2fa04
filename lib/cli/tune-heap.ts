import { setFlagsFromString } from "node:v8";

/**
 * A collection in the middle of a judgement finds its whole index alive. V8 would conclude that such objects last, and
 * make all later ones in the old heap, where each keeps the rest of its judgement from being freed.
 */
export function tuneHeap(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
}
