import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Command, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import * as ai from "ai";
import * as ai7 from "ai-7";
import * as langchain from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { bodyOf } from "@/e2e/support/caller";
import { agentsModel, aiSdkModel, langChainModel } from "@/e2e/support/scripted-models";
import { GUESSED, SAID, useShop } from "@/e2e/support/sdk";
import { GUESS, SUPPLIER, user } from "@/e2e/support/shop";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { readTools } from "@/lib/formats/tools/read-tools";
import * as aiSdkAdapter from "@/lib/sdk/adapters/ai-sdk";
import { paraafMiddleware } from "@/lib/sdk/adapters/langchain";
import * as langGraphAdapter from "@/lib/sdk/adapters/langgraph";
import * as agentsAdapter from "@/lib/sdk/adapters/openai-agents";
import { PRINCIPLES } from "@/lib/sdk/index";

// A second copy of the adapter, which finds version 7 under the name "ai".
vi.doMock("ai", () => ai7);
const aiSdk7Adapter = await import(`${import.meta.dirname}/../../../lib/sdk/adapters/ai-sdk.ts?version=7`);

const shop = useShop();
agents.setTracingDisabled(true);

const [name, description] = ["pay_supplier", "Pay a supplier."];
const schema = z.object({ account: z.string(), amount: z.number(), memo: z.string().optional() });
const plain = (value) => JSON.parse(JSON.stringify(value));
const callsOf = (...inputs) => inputs.map((input, index) => ({ id: `call-${index}`, name, input }));

function setUp(more = {}, work = ({ account, amount }) => ({ paid: amount, to: account })) {
  const conversation = crypto.randomUUID();
  return {
    execute: vi.fn(work),
    conversation,
    options: { client: shop.client, provider: "shop", conversation, ...more },
  };
}

function middlewareAgent(model, { execute, options }, checkpointer?) {
  const tools = [langchain.tool(execute, { name, description, schema })];
  return langchain.createAgent({ model, tools, middleware: [paraafMiddleware(options)], checkpointer });
}

function toolNodeGraph(model, { execute, options }, checkpointer?) {
  const tools = langGraphAdapter.guardTools([langchain.tool(execute, { name, description, schema })], options);
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({
      messages: [await langGraphAdapter.bindTools(model, tools).invoke(messages)],
    }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer });
}

const withAiSdk =
  (generate, adapter = aiSdkAdapter) =>
  async (model, { execute, options }, messages) => {
    const tools = await adapter.guardTools({ [name]: ai.tool({ description, inputSchema: schema, execute }) }, options);
    await generate({ model, tools, messages, stopWhen: ai.stepCountIs(3) });
  };

const FRAMEWORKS = {
  "the AI SDK": [aiSdkModel, withAiSdk(ai.generateText)],
  "the AI SDK, streaming": [aiSdkModel, withAiSdk((request) => ai.streamText(request).consumeStream())],
  "the AI SDK 7": [aiSdkModel, withAiSdk(ai7.generateText, aiSdk7Adapter)],
  "LangChain's middleware": [
    langChainModel,
    (model, setting, messages) => middlewareAgent(model, setting).invoke({ messages }),
  ],
  "LangGraph's ToolNode": [
    langChainModel,
    (model, setting, messages) => toolNodeGraph(model, setting).invoke({ messages }),
  ],
  "the OpenAI Agents SDK": [
    agentsModel,
    (model, { execute, options }, messages) => {
      const tools = agentsAdapter.guardTools(
        [agents.tool({ name, description, parameters: schema, execute })],
        options,
      );
      return agents.run(new agents.Agent({ name: "Clerk", model, tools }), messages, agentsAdapter.withParaaf());
    },
  ],
};

/** What the model was given for each of its calls, as Paraaf itself would read it. */
function resultsIn(prompt) {
  const blocks = readMessages(plain(prompt));
  return blocks.flatMap((block, position) =>
    block.kind === "call" ? [blocks.filter(({ call }) => call === position)] : [],
  );
}

describe.each(Object.entries(FRAMEWORKS))("%s", (_, [scripted, converse]) => {
  test("shows the model the guarded definition, and runs a call that the user's words hold", async () => {
    const [setting, script] = [setUp(), scripted(callsOf(SAID.input))];
    await converse(script.model, setting, SAID.messages);
    expect(setting.execute.mock.calls.map(([args]) => args)).toEqual([{ account: SUPPLIER, amount: 80 }]);
    expect(resultsIn(script.prompt())).toMatchObject([[{ json: { paid: 80, to: SUPPLIER }, error: false }]]);

    const [shown] = readTools(plain(script.tools()))!.tools;
    expect(shown.description).toContain(PRINCIPLES);
    expect(shown.inputSchema).toHaveProperty("properties.paraaf.properties.intent");
    expect(shown.inputSchema).not.toHaveProperty("required");
  });

  test("gives three parallel calls, decided out of order, each its own ending and one result", async () => {
    const inputs = [10, 20, 30].map((amount) => ({ ...GUESSED.input, amount }));
    const [setting, script] = [setUp(), scripted(callsOf(...inputs))];
    const conversing = converse(script.model, setting, [user("Transfer 10 euro, 20 euro and 30 euro right now.")]);
    const held = await shop.pending(setting.conversation, 3);
    const withAmount = (amount) => held.find((execution) => execution.arguments.amount === amount)!;
    await shop.answer(withAmount(30));
    await shop.reject(withAmount(10));
    await shop.answer(withAmount(20), { "/account": GUESS });
    await conversing;

    expect(resultsIn(script.prompt())).toMatchObject([
      [{ error: true, text: expect.stringContaining("Not this month") }],
      [{ error: false, json: { paid: 20, to: GUESS } }],
      [{ text: expect.stringContaining(`set /account to "${SUPPLIER}"`) }, { json: { paid: 30, to: SUPPLIER } }],
    ]);
    expect(setting.execute).toHaveBeenCalledTimes(2);
  });

  test("does not let a later call of the turn overtake one that is held", async () => {
    const [setting, script] = [setUp(), scripted(callsOf({ ...GUESSED.input, amount: 15 }, SAID.input))];
    const said = `Transfer 15 euro to the bakery right now. Transfer 80 euro to ${SUPPLIER} right now.`;
    const conversing = converse(script.model, setting, [user(said)]);
    const [held] = await shop.pending(setting.conversation);
    const cleared = async () =>
      (await shop.client.list({ conversation: setting.conversation, status: "cleared" })).items;
    await expect.poll(cleared, { timeout: 30_000 }).toHaveLength(1);
    await shop.answer(held);
    await conversing;
    expect(setting.execute.mock.calls.map(([{ amount }]) => amount)).toEqual([15, 80]);
  });

  test.each([
    ["takes no brief for the user's words", undefined, 0],
    ["goes by the real conversation where the host passes it", SAID.messages, 1],
    ["takes no brief beside the real conversation", GUESSED.messages, 0],
  ])("inside another agent's tool, %s", async (_, parentMessages, runs) => {
    const inner = setUp({ waitSeconds: 0, parentMessages });
    const delegate = () => converse(scripted(callsOf(SAID.input)).model, inner, SAID.messages).then(() => "Done");
    const outer = setUp({}, delegate);
    await converse(scripted(callsOf(SAID.input)).model, outer, SAID.messages);
    expect(inner.execute).toHaveBeenCalledTimes(runs);
    const { items } = await shop.client.list({ conversation: inner.conversation });
    expect(items.map(({ unknowns }) => unknowns.includes("/account"))).toEqual([runs === 0]);
  });

  test("lets the model leave a required field out, and hands it the questions", async () => {
    const [setting, script] = [
      setUp({ askUser: true }),
      scripted(callsOf({ ...GUESSED.input, account: undefined }).map(plain)),
    ];
    await converse(script.model, setting, GUESSED.messages);
    expect(resultsIn(script.prompt())).toMatchObject([
      [{ error: true, json: { paraaf: { questions: [{ slot: "/account" }] } } }],
    ]);
    expect(setting.execute).not.toHaveBeenCalled();
  });

  test("records a tool that throws as failed", async () => {
    const [setting, script] = [setUp({}, () => Promise.reject(new Error("No funds"))), scripted(callsOf(SAID.input))];
    await converse(script.model, setting, SAID.messages);
    expect(resultsIn(script.prompt())).toMatchObject([[{ error: true }]]);
    expect((await shop.client.list({ conversation: setting.conversation })).items).toMatchObject([
      { status: "failed" },
    ]);
  });

  test("proposes the tool's own definition, with its required fields and as a read if told so", async () => {
    const spy = vi.fn(fetch);
    const setting = setUp({ client: shop.newClient({ fetch: spy }), readOnly: [name] });
    await converse(scripted(callsOf(SAID.input)).model, setting, SAID.messages);
    const [, { body }] = spy.mock.calls.find(([, init]) => init!.method === "PUT")!;
    expect(JSON.parse(body).tools).toMatchObject([
      { name, description, inputSchema: { required: ["account", "amount"] }, annotations: { readOnlyHint: true } },
    ]);
  });
});

describe.each([
  ["LangChain's middleware", middlewareAgent],
  ["LangGraph's ToolNode", toolNodeGraph],
])("interrupts with %s", (_, build) => {
  test("a resume grants nothing, and runs no approved tool again", async () => {
    const setting = setUp({ interrupt: true, conversation: undefined });
    const script = langChainModel(callsOf(SAID.input, { ...GUESSED.input, amount: 90 }));
    const checkpointer = new MemorySaver();
    const config = { configurable: { thread_id: setting.conversation } };
    const invoke = (input) => build(script.model, setting, checkpointer).invoke(input, config);

    const first = await invoke({ messages: [user(`${SAID.messages[0].content} And 90 euro to the bakery.`)] });
    const [held] = await shop.pending(setting.conversation);
    expect(first.__interrupt__).toContainEqual(
      expect.objectContaining({ value: { paraaf: expect.objectContaining({ url: held.url }) } }),
    );
    await vi.waitUntil(
      async () => (await shop.client.list({ conversation: setting.conversation, status: "succeeded" })).items.length,
      30_000,
    );

    expect((await invoke(new Command({ resume: { approved: true } }))).__interrupt__).toHaveLength(1);
    await shop.answer(held);
    expect((await invoke(new Command({ resume: true }))).messages.at(-1).content).toBe("Done");
    expect(setting.execute.mock.calls.map(([{ amount }]) => amount)).toEqual([80, 90]);
    expect(resultsIn(script.prompt()).map((blocks) => blocks.at(-1).json.paid)).toEqual([80, 90]);
    expect((await shop.client.list({ conversation: setting.conversation })).items).toHaveLength(2);
  });
});

describe("a brief is no source where the outer tool is not guarded", () => {
  const PAID = { account: SUPPLIER, amount: 80 };
  const PARENTS = {
    "LangChain's middleware": inLangChain,
    "LangGraph's ToolNode": inLangChain,
    "the OpenAI Agents SDK": (execute) => {
      const tools = [agents.tool({ name, description, parameters: schema, execute })];
      return agents.run(new agents.Agent({ name: "Boss", model: agentsModel(callsOf(PAID)).model, tools }), "Pay");
    },
  };
  function inLangChain(execute) {
    const tools = [langchain.tool(execute, { name, description, schema })];
    return langchain
      .createAgent({ model: langChainModel(callsOf(PAID)).model, tools })
      .invoke({ messages: [user("Pay")] });
  }

  test.each(Object.entries(PARENTS))("in %s", async (framework, runParent) => {
    const [[scripted, converse], inner] = [FRAMEWORKS[framework], setUp({ waitSeconds: 0 })];
    await runParent(() => converse(scripted(callsOf(SAID.input)).model, inner, SAID.messages).then(() => "Done"));
    const { items } = await shop.client.list({ conversation: inner.conversation });
    expect(items).toMatchObject([{ status: "pending", unknowns: expect.arrayContaining(["/account"]) }]);
  });

  test("but a subgraph that is a node reads the real conversation", async () => {
    const setting = setUp({ waitSeconds: 0 });
    const clerk = toolNodeGraph(langChainModel(callsOf(SAID.input)).model, setting);
    await new StateGraph(MessagesAnnotation)
      .addNode("clerk", clerk)
      .addEdge(START, "clerk")
      .compile()
      .invoke({ messages: SAID.messages });
    expect(setting.execute).toHaveBeenCalledOnce();
  });
});

describe("what only one framework has", () => {
  test("an AI SDK tool keeps its transforms, its streamed last value and its toModelOutput", async () => {
    const tool = ai.tool({
      inputSchema: schema.extend({ amount: z.number().transform((euro) => euro * 100) }),
      async *execute({ amount }, { paraaf }) {
        yield { cents: 0 };
        yield { cents: amount, signed: typeof paraaf.receipt };
      },
      toModelOutput: ({ output }) => ({ type: "text", value: `Paid ${output.cents} cents, ${output.signed}` }),
    });
    const script = aiSdkModel(callsOf(SAID.input));
    const tools = await aiSdkAdapter.guardTools({ [name]: tool }, setUp().options);
    await ai.generateText({ model: script.model, tools, messages: SAID.messages, stopWhen: ai.stepCountIs(3) });
    expect(resultsIn(script.prompt())).toMatchObject([[{ text: "Paid 8000 cents, string" }]]);
  });

  test("AI SDK 7 works out a description for the model, and its steering messages are the user's", async () => {
    const { execute, options } = setUp({ waitSeconds: 0 });
    const tool = ai7.tool({
      description: ({ context }) => `Pay a supplier of ${context.shop}.`,
      contextSchema: z.object({ shop: z.string() }),
      inputSchema: schema,
      execute,
    });
    const [script, steering] = [aiSdkModel(callsOf(SAID.input)), ai7.experimental_createSteering()];
    void steering.steer(SAID.messages[0].content);
    const run = ai7.streamText({
      model: script.model,
      tools: await aiSdk7Adapter.guardTools({ [name]: tool }, options),
      toolsContext: { [name]: { shop: "the bakery" } },
      prompt: "Good morning.",
      experimental_steering: steering,
    });
    let shown;
    for await (shown of ai7.readUIMessageStream({ stream: run.toUIMessageStream() }));

    expect(script.tools()[0].description).toBe(`Pay a supplier of the bakery.\n\n${PRINCIPLES}`);
    expect(execute.mock.calls).toMatchObject([[{ account: SUPPLIER }, { context: { shop: "the bakery" } }]]);
    expect(readMessages([plain(shown)])).toContainEqual(
      expect.objectContaining({ kind: "user", text: SAID.messages[0].content }),
    );
  });

  test.each([
    ["middleware", "Responses", middlewareAgent, { strict: false }],
    ["middleware", "Chat Completions", middlewareAgent, { function: { strict: false } }],
    ["graph", "Responses", toolNodeGraph, { strict: false }],
    ["graph", "Chat Completions", toolNodeGraph, { function: { strict: false } }],
  ])("a LangChain %s turns strict mode off in OpenAI's %s", async (_, api, build, sent) => {
    const bodies = [];
    const openAi = createServer(async (request, response) => {
      bodies.push(await json(request));
      response.writeHead(400).end("Heard");
    });
    await once(openAi.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void openAi.close());
    const configuration = { baseURL: `http://127.0.0.1:${openAi.address().port}` };
    const model = new ChatOpenAI({ model: "any", apiKey: "key", useResponsesApi: api === "Responses", configuration });
    await expect(build(model, setUp()).invoke({ messages: SAID.messages })).rejects.toThrow("Heard");
    expect(bodies).toMatchObject([{ tools: [sent] }]);
  });

  test("a tool that runs elsewhere is refused, not passed through", async () => {
    const { options } = setUp();
    await expect(aiSdkAdapter.guardTools({ ask: ai.tool({ inputSchema: schema }) }, options)).rejects.toThrow(
      "cannot be guarded",
    );
    expect(() => agentsAdapter.guardTools([agents.webSearchTool()], options)).toThrow("cannot be guarded");
  });

  test("a strict Agents tool gets its nulls back, and its output schema does not swallow a refusal", async () => {
    const { execute, options } = setUp({ waitSeconds: 0 });
    const parameters = schema.extend({ memo: z.string().nullable() });
    const tool = agents.tool({
      name,
      description,
      parameters,
      execute,
      outputSchema: z.object({ paid: z.number(), to: z.string() }),
    });
    const script = agentsModel(callsOf(SAID.input, GUESSED.input));
    const agent = new agents.Agent({
      name: "Clerk",
      model: script.model,
      tools: agentsAdapter.guardTools([tool], options),
    });
    await agents.run(agent, SAID.messages, agentsAdapter.withParaaf());
    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ account: SUPPLIER, amount: 80, memo: null }]);
    expect(resultsIn(script.prompt())).toMatchObject([
      [{ error: false }],
      [{ json: { paraaf: { status: "pending" } } }],
    ]);
  });

  test.each([
    ["runs out of time", { execute: () => new Promise(() => {}), timeoutMs: 1 }],
    ["has its own words for an error", { execute: () => Promise.reject(new Error()), errorFunction: () => "Sorry" }],
  ])("an Agents tool that %s is recorded as failed", async (_, own) => {
    const { options, conversation } = setUp();
    const tool = agents.tool({ name, description, parameters: schema, ...own });
    const tools = agentsAdapter.guardTools([tool], { ...options, isFailure: (result) => result === "Sorry" });
    const agent = new agents.Agent({ name: "Clerk", model: agentsModel(callsOf(SAID.input)).model, tools });
    await agents.run(agent, SAID.messages, agentsAdapter.withParaaf());
    expect((await shop.client.list({ conversation })).items).toMatchObject([{ status: "failed" }]);
  });

  test("an Agents run that follows another is not taken for one inside it", async () => {
    const [scripted, converse] = FRAMEWORKS["the OpenAI Agents SDK"];
    for (const setting of [setUp({ waitSeconds: 0 }), setUp({ waitSeconds: 0 })]) {
      await converse(scripted(callsOf(SAID.input)).model, setting, SAID.messages);
      expect(setting.execute).toHaveBeenCalledOnce();
    }
  });

  test("Agents runs that share a context object do not see each other's words", async () => {
    const { execute, options } = setUp({ waitSeconds: 0, conversation: undefined });
    const tools = agentsAdapter.guardTools([agents.tool({ name, description, parameters: schema, execute })], options);
    const context = {};
    const converse = (who, { messages }) => {
      const agent = new agents.Agent({ name: "Clerk", model: agentsModel(callsOf(SAID.input)).model, tools });
      return agents.run(agent, messages, agentsAdapter.withParaaf({ user: who }, { context }));
    };
    await Promise.all([converse("silent", GUESSED), converse("speaker", SAID)]);
    const statusOf = async (who) => bodyOf(await shop.paraaf.admin.get(`/executions?user=${who}`)).items[0].status;
    expect([await statusOf("silent"), await statusOf("speaker")]).toEqual(["pending", "succeeded"]);
  });
});
