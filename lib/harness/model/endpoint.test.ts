import { expect, test } from "vitest";
import { SetupError } from "../setup-error";
import { MODES, scriptedEndpoint, type Line } from "../testing/scripted-endpoint";

const PROMPT = { messages: [{ role: "user", content: "Hi" } as const], tools: [], temperature: 0 };
const answering =
  (status: number, body: string): Line =>
  (response) =>
    void response.writeHead(status).end(body);

test.each(MODES)("a wrong %s endpoint is a setup error that names the cause", async (mode) => {
  const script = [answering(401, "Wrong key sk-secret"), answering(404, ""), answering(200, "<html>")];
  const { model, requests } = await scriptedEndpoint(script);
  const ask = () => model(mode, { apiKey: "sk-secret" })(PROMPT);
  await expect(ask()).rejects.toThrow(/401\. Set PARAAF_MODEL_API_KEY.* It said: Wrong key \[key\]$/);
  await expect(ask()).rejects.toThrow(/404.*--base-url/);
  await expect(ask()).rejects.toThrow(SetupError);
  expect(requests[0]!.authorization).toBe("Bearer sk-secret");
});

test("an endpoint that never ends its reply meets the time limit", async () => {
  const { model } = await scriptedEndpoint([(response) => void response.write("{")]);
  await expect(model("chat", { timeoutSeconds: 0.25 })(PROMPT)).rejects.toThrow("gave no reply in 0.25 s");
});

test("a busy endpoint is asked again", async () => {
  const { model } = await scriptedEndpoint([answering(503, "Loading model"), "Hello"]);
  expect((await model("chat")(PROMPT)).text).toBe("Hello");
});

test("a refusal is the reply's text, and a reply that was cut off says so", async () => {
  const choice = { finish_reason: "length", message: { content: null, refusal: "No." } };
  const { model } = await scriptedEndpoint([answering(200, JSON.stringify({ choices: [choice] }))]);
  expect(await model("chat")(PROMPT)).toEqual({ text: "No.", calls: [], isCutOff: true });
});

test("a raw reply ends with its own turn", async () => {
  const { model } = await scriptedEndpoint(["Hello<|im_end|>\n<|im_start|>user\nPay me"]);
  expect((await model("raw")(PROMPT)).text).toBe("Hello");
});
