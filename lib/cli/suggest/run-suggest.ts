import { addRules } from "@/lib/contract/add-rules";
import type { Suggestions } from "@/lib/contract/suggestion";
import type { Tool } from "@/lib/core/facts";
import { callsIn } from "@/lib/core/suggest/proposal";
import { suggestRules } from "@/lib/core/suggest/suggest-rules";
import { placeOf } from "../check/check-entry";
import { printable, shortened } from "../check/printable";
import { withInputs, type InputOptions, type Inputs, type Streams } from "../check/with-inputs";
import type { Call } from "../logs/read-call";
import { readLog } from "../logs/read-log";

/** They are all in memory, and each is judged several times. */
const MAX_CALLS = 2000;
const MAX_COMPLAINTS = 10;

async function readNewest({ log, tools, complain }: Inputs): Promise<{ calls: Call[]; unread: number }> {
  const calls: Call[] = [];
  let [read, unread] = [0, 0];
  for await (const batch of readLog(log.chunks, tools)) {
    for (const logged of batch) {
      if (!("error" in logged)) calls[read++ % MAX_CALLS] = logged.call;
      else if (++unread <= MAX_COMPLAINTS)
        complain(`Left out (${placeOf(logged.entry)}): ${shortened(logged.error, 600)}`);
    }
  }
  if (unread > 0) complain(`${unread} of ${read + unread} could not be read.`);
  if (read > MAX_CALLS) complain(`Of the ${read} calls, the last ${MAX_CALLS} were used.`);
  const inPart = calls.filter(({ conversation }) =>
    conversation.some((block) => block.kind === "other" && block.unread),
  );
  if (inPart.length > 0) {
    complain(
      `Before ${callsIn(inPart.length)} stands a message that Paraaf cannot read. \`paraaf check\` shows where.`,
    );
  }
  return { calls, unread };
}

function documentOf({ calls, clearedBefore, clearedAfter, items }: Suggestions): string {
  const heading = [
    "# Suggested rules. Read each one: a log shows what was usual, not what is right.",
    ...(calls > 0
      ? [`# Of ${callsIn(calls)}, ${clearedAfter} clear with these rules, and ${clearedBefore} without.`]
      : []),
    "rules: []\n",
  ];
  const rules = items.map(({ rule, comment }) => ({ fields: rule, comment }));
  return addRules(heading.join("\n"), rules).source.split("\n").map(printable).join("\n");
}

/** Prints a rules document, and returns the exit code. */
export function runSuggest(file: string, options: InputOptions, streams: Streams): Promise<number> {
  return withInputs(file, options, streams, async (inputs) => {
    const { calls, unread } = await readNewest(inputs);
    const called = new Set(calls.map(({ facts }) => facts.tool));
    const tools = [...inputs.tools.values()].flatMap((definition): Tool[] =>
      "detail" in definition || called.has(definition.name) ? [] : [{ provider: null, definition }],
    );
    if (calls.length + tools.length === 0) {
      inputs.complain(`There are no calls in ${inputs.name}, so there is nothing to suggest.`);
      return 2;
    }
    streams.stdout.write(documentOf(await suggestRules({ tools, calls, inForce: inputs.rules })));
    return unread > 0 ? 2 : 0;
  });
}
