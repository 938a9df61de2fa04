import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { readJson } from "@/lib/formats/json/read-json";
import { unbatched } from "@/lib/formats/logs/exchange";
import { readTrace } from "@/lib/formats/logs/read-trace";
import { objectOf } from "@/lib/formats/messages/piece";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { decodeText } from "../check/decode-text";
import { InputError } from "../check/input-error";
import { wellFormed } from "../check/read-text";
import { isTranscriptEntry, transcriptOf } from "./claude-code";
import { conversationCalls } from "./conversation-calls";
import { orFault, type Logged, type Named } from "./logged";
import { readCall, withLogged } from "./read-call";
import { MAX_ENTRY_CHARACTERS, splitEntries, type Entry } from "./split-entries";
import type { ToolSet } from "./tool-set";
import { TraceCalls } from "./trace-calls";

const MIB = 2 ** 20;
const NOT_A_LOG =
  "Expected an object with a tool and arguments, a conversation with messages, or a record of OpenTelemetry, Langfuse, LangSmith or Claude Code.";

/** Entries that are one conversation together: the lines of a transcript, or a bare list of messages. */
interface Gathering {
  first: Entry;
  values: JsonObject[];
  session?: Json;
}

function idIn(value: Json | undefined): Named["id"] {
  const { id } = objectOf(value);
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

function isCall(value: Json): boolean {
  if (!isJsonObject(value)) return false;
  // A message can have one of these keys, but not both. A line that lacks one is told so.
  const keys = ["tool", "arguments"].filter((key) => key in value);
  return keys.length > (isMessage(value) ? 1 : 0);
}

function isMessage(value: Json): boolean {
  const { role, parts, author, type } = objectOf(value);
  return Boolean(role ?? parts ?? author ?? type);
}

function parse({ text, fault }: Entry): Json {
  if (fault) throw new InputError(fault);
  if (text.length > MAX_ENTRY_CHARACTERS)
    throw new InputError(`It is larger than ${MAX_ENTRY_CHARACTERS / MIB} MiB. Export it in parts.`);
  const value = readJson(wellFormed(text));
  // Anywhere in a trace a long number can be an id, and keeps its digits.
  if (!isCall(value)) return jsonInText(text) ?? value;
  if (Buffer.byteLength(text) <= LIMITS.bodyBytes) return value;
  throw new InputError(`It is larger than ${LIMITS.bodyBytes / MIB} MiB, which a server would refuse too.`);
}

class LogReader {
  private readonly traces: TraceCalls;
  private gathering: Gathering | null = null;

  constructor(private readonly tools: ToolSet) {
    this.traces = new TraceCalls(tools);
  }

  *read(entries: Entry[]): Generator<Logged> {
    for (const entry of entries) {
      const parsed = orFault({ id: undefined, entry }, () => ({ value: parse(entry) }));
      if ("error" in parsed) yield { ...parsed, id: idIn(jsonInText(entry.text)) };
      else yield* this.callsIn(parsed.value, entry);
    }
  }

  *end(): Generator<Logged> {
    yield* this.gathered();
    yield* this.traces.end();
  }

  private *callsIn(value: Json, entry: Entry): Generator<Logged> {
    const named = { id: idIn(value), entry };
    const line = Array.isArray(value) && value.every(isMessage) ? { messages: value } : objectOf(value);
    if (isCall(line)) {
      yield orFault(named, () => ({
        call: readCall(line, withLogged(this.tools, line.tools)),
        expected: line.expected,
      }));
      return;
    }
    const exchanges = "messages" in line ? null : readTrace(line);
    const messages = unbatched(line.messages ?? line.contents ?? line.input ?? line.events);
    if (exchanges) yield* this.traces.add(exchanges, entry);
    else if (Array.isArray(messages)) yield* this.conversation(named, messages, line);
    else if (isMessage(line)) yield* this.gather(line, entry);
    else yield { ...named, error: NOT_A_LOG };
  }

  private *conversation(named: Named, messages: Json[], line: JsonObject): Generator<Logged> {
    const blocks = readMessages(messages.map(objectOf));
    const tools = withLogged(this.tools, line.tools ?? line.toolConfig ?? line.functions);
    const unread = blocks.find((block) => block.kind === "other" && block.unread);
    // With no call to carry the warning, a format that is not known would look like a conversation without calls.
    if (unread && !blocks.some(({ kind }) => kind === "call")) {
      yield {
        ...named,
        error: `No call was found, and message ${unread.message} is in a format that Paraaf does not know.`,
      };
    }
    if (line.expected !== undefined)
      yield { ...named, error: "At /expected: Only a line with one call can have this." };
    // An intent or a citation is about one call. ADK keeps a session's last state, which knows what came after a call.
    const context = { ...line, intent: null, citations: null, ...("events" in line && { state: null }) };
    yield* conversationCalls({ ...named, blocks, tools, context: () => context });
  }

  private *gather(value: JsonObject, entry: Entry): Generator<Logged> {
    const { first = entry, session = value.sessionId } = this.gathering ?? {};
    if (first.array !== entry.array || session !== (value.sessionId ?? session)) yield* this.gathered();
    this.gathering ??= { first: entry, values: [] };
    this.gathering.values.push(value);
    this.gathering.session ??= value.sessionId;
  }

  private *gathered(): Generator<Logged> {
    if (!this.gathering) return;
    const { first, values, session } = this.gathering;
    this.gathering = null;
    const named = { id: typeof session === "string" ? session : undefined, entry: first };
    if (values.some(isTranscriptEntry)) yield* conversationCalls({ ...named, ...transcriptOf(values, this.tools) });
    else yield* this.conversation(named, values, {});
  }
}

/** Streams the calls in a log of any known form. Each batch is made as it is read, so read it before the next. */
export async function* readLog(chunks: AsyncIterable<Buffer>, tools: ToolSet): AsyncGenerator<Iterable<Logged>> {
  const reader = new LogReader(tools);
  for await (const entries of splitEntries(decodeText(chunks))) yield reader.read(entries);
  yield reader.end();
}
