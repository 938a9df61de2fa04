import { EvaluationError } from "@marcbachmann/cel-js";
import type { Json } from "@/lib/contract/json";
import { LEFT_OUT, type Reading } from "@/lib/contract/rule-evidence";
import { leavesOf } from "@/lib/contract/pointer";
import type { MessageLocation } from "@/lib/contract/slot";
import { indexConversation } from "../lookup/index-conversation";
import { lazy, remembered } from "../lookup/text/lazy";
import { rememberByIdentity } from "../remember";
import { agreesTo } from "../request/agreement";
import { withBriefsMarked } from "../request/briefs";
import { callTerms } from "../request/call-terms";
import { summaryOf } from "./cel-environment";
import { readOnDemand, shownAs, toCel, toCelArguments } from "./cel-values";
import { OVER_BUDGET, Watch, type WatchedRun } from "./cel-watch";
import { textOf } from "./expression-tree";
import { observe, type Observation } from "./observed";
import type { Evaluation, RuleInput } from "./expression";
import { toolResultsIn, type ToolResult } from "./tool-results";

const MAX_READINGS = 20;

/** Worked out once for all the rules of a judgement. With no user, agent or clock, reading one fails. */
const sharedBy = rememberByIdentity((input: RuleInput) => {
  const { case: c, args, unknown } = input;
  return {
    variables: {
      args: toCelArguments(args, unknown),
      state: toCel(c.facts.state),
      user: c.facts.user ?? undefined,
      agent: c.facts.agent ?? undefined,
      now: c.now === null ? undefined : new Date(c.now),
    },
    observationOf: remembered((tool: string) => observe(input, tool)),
    isAgreed: lazy(() => {
      const index = indexConversation(withBriefsMarked(c.conversation, c.facts), c.facts);
      return agreesTo(
        index,
        callTerms(index, c.tool?.definition ?? { name: c.facts.tool }, () => leavesOf(input.args)),
      );
    }),
  };
});

const celOf = rememberByIdentity(({ args, result }: ToolResult) => ({ args: toCel(args), result: toCel(result) }));

/** A record is shown by the fields that were read from it. */
function readingsOf({ values }: Watch): Reading[] {
  const says = (value: Json): boolean =>
    Array.isArray(value) ? value.length === 0 || value.some(says) : value !== LEFT_OUT;
  const byPath = new Map([...values].map(([node, read]) => [textOf(node), read.map(shownAs).filter(says)]));
  const readings = [...byPath].map(([path, shown]) => ({ path, values: shown }));
  return readings.filter((reading) => reading.values.length > 0).slice(0, MAX_READINGS);
}

export function evaluateExpression(run: WatchedRun, input: RuleInput): Evaluation {
  const { variables, observationOf, isAgreed } = sharedBy(input);
  const observations = new Set<Observation>();
  const read: { observed?: MessageLocation; listed?: MessageLocation } = {};

  const observed = readOnDemand(new Map(), (tool) => {
    const observation = observationOf(tool);
    observations.add(observation);
    if (observation.fault !== undefined) throw new EvaluationError(observation.fault);
    read.observed ??= observation.result?.location;
    return observation.result && celOf(observation.result).result;
  });
  // The entry that was read last is the one at which `exists` or `all` stopped.
  const entryOf = (result: ToolResult): unknown =>
    readOnDemand(new Map(Object.entries(celOf(result))), (_, stored) => ((read.listed = result.location), stored));
  const resultsOf = (tool: string): unknown[] =>
    (toolResultsIn(input.case.conversation).get(tool) ?? []).filter(({ error }) => !error).map(entryOf);

  const watch = new Watch();
  const outcome = attempt(watch, () =>
    run({
      ...variables,
      watch,
      observed,
      results: readOnDemand(new Map(), remembered(resultsOf)),
      get agreed() {
        return isAgreed();
      },
    }),
  );
  return {
    ...outcome,
    location: read.observed ?? read.listed,
    explain: () => ({
      read: readingsOf(watch),
      warnings: [...observations].flatMap(({ passedOver = [] }) => passedOver),
    }),
  };
}

function attempt(watch: Watch, run: () => unknown): Evaluation {
  try {
    const holds = run();
    return typeof holds === "boolean" ? { holds } : { holds: null, fault: "it gives neither true nor false" };
  } catch (error) {
    // A loop reports its first error, which may be another.
    const summary = summaryOf(watch.isSpent ? OVER_BUDGET : error);
    return { holds: null, fault: summary.replace(/^(no such key|unknown variable): (.*)/s, "there is no $2") };
  }
}
