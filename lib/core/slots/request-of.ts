import { leavesOf } from "@/lib/contract/pointer";
import { fieldAt } from "../checklist/field-at";
import { lazy } from "../lookup/text/lazy";
import { callTerms } from "../request/call-terms";
import { findUserQuote } from "../request/find-quote";
import { readRequest, type Request } from "../request/read-request";
import { standingAnswers } from "./answered-draft";
import type { PreparedCase } from "./prepared-case";
import type { Values } from "./value-slots";

/** The request for what would run, read when it is first needed. A sentence that a reviewer picked counts as a quote. */
export function requestOf({ facts, tool, checklist, index }: PreparedCase, values: Values): () => Request {
  return lazy(() => {
    const terms = callTerms(index, tool?.definition ?? { name: facts.tool }, () =>
      leavesOf(values.arguments).map(({ pointer, value }) => ({
        value,
        field: fieldAt(checklist, values.placeAt(pointer)),
      })),
    );
    const words = standingAnswers(facts).get("intent:action")?.value ?? facts.intent.action;
    return readRequest(index, terms, typeof words === "string" ? findUserQuote(index, words)?.place : undefined);
  });
}
