import { describe, expect, test } from "vitest";
import { judge } from "../judge";
import { NO_RULES } from "../rules/rule-set";
import { caseOf, number, objectOf, rulesOf, text } from "../testing/cases";
import { suggestRules } from "./suggest-rules";

const toolOf = (name, fields, more = {}) => ({ name, inputSchema: objectOf(fields), ...more });
const suggest = (more) => suggestRules({ tools: [], calls: [], inForce: NO_RULES, ...more });
async function fromCatalogue(kind, ...definitions) {
  const { items } = await suggest({ tools: definitions.map((definition) => ({ provider: "shop", definition })) });
  return items.filter((item) => item.kind === kind).map(({ rule }) => rule);
}

const cancel = toolOf("cancel_order", { order_id: text });
const lookup = (id, status) => ({ tool: "get_order", with: { id }, gives: { id, status, country: "NL", gift: false } });
function cancelling(position, status = "open") {
  const id = `A-${7000 + position}`;
  const turns = [{ user: `Please cancel order ${id}.` }, lookup(`A-${100 + position}`, "shipped"), lookup(id, status)];
  return caseOf({ tool: cancel, draft: { order_id: id }, intent: {}, turns });
}
const log = (count) => Array.from({ length: count }, (_, position) => cancelling(position));

describe("from a log", () => {
  test("it drafts rules under which the log passes, and a call in another state does not", async () => {
    const { items, ...counts } = await suggest({ calls: log(8) });
    expect(counts).toEqual({ calls: 8, clearedBefore: 0, clearedAfter: 8 });
    expect(items).toMatchObject([
      { rule: { intent: "lookup" }, clears: 8, holds: 0 },
      { rule: { tool: "depot/cancel_order", chosen: ["/order_id"] } },
      {
        rule: { tool: "depot/cancel_order", require: "observed.get_order.status == 'open'" },
        comment:
          'In get_order, status was "open" before 8 of 8 calls of cancel_order.\nIt would change none of the 8 calls.',
      },
    ]);
    const rules = rulesOf(items.map(({ rule }) => rule));
    expect(judge({ ...cancelling(9, "shipped"), rules }).verdict).toBe("blocked");
    expect((await suggest({ calls: log(8), inForce: rules })).items).toEqual([]);
  });

  test("with an exception in the log, a breach goes to a person", async () => {
    const { items } = await suggest({ calls: [...log(19), cancelling(30, "shipped")] });
    expect(items.at(-1)).toMatchObject({ rule: { otherwise: "ask" }, details: { count: 19, of: 20 }, holds: 1 });
  });

  test("a few calls, or one call many times, make no requirement", async () => {
    for (const calls of [log(4), Array(20).fill(cancelling(1))]) {
      expect((await suggest({ calls })).items.map(({ kind }) => kind)).not.toContain("require");
    }
  });

  test("a field that is named as text is waived only if the model words it, and it holds no id", async () => {
    const tool = toolOf("add_note", { note: text, message: text, subject: text });
    const draft = { note: "The parcel was late again", message: "MSG-4471", subject: "Delay" };
    const { items } = await suggest({
      calls: [caseOf({ tool, draft, turns: [{ user: "Add a note, subject Delay." }] })],
    });
    expect(items.find(({ kind }) => kind === "free_text").rule).toMatchObject({ waive: ["/note"], check: "links" });
  });
});

describe("from the catalogue alone", () => {
  test("it never waives an id, an amount, a recipient or a file's content", async () => {
    const mail = toolOf("send_mail", {
      ...{ to: text, cc: text, amount: number, message_id: text, recipient_text: text, subject: text, body: text },
      to_user: objectOf({ title: text }),
      comment: { ...text, description: "The ID of the comment" },
      reason: { enum: ["late", "broken"] },
      note: { ...text, description: "[confirm]" },
    });
    expect(await fromCatalogue("free_text", mail, toolOf("write_file", { path: text, content: text }))).toEqual([
      { id: "send-mail-text", tool: "shop/send_mail", waive: ["/subject", "/body"], check: "links" },
    ]);
  });

  test("it does not take a reference to a text, or the subject of a grant, for the text itself", async () => {
    const tools = [
      toolOf("grant_role", { subject: text, role: text }),
      toolOf("settle", { credit_note: text, parent_comment: text, target_message: text, payee_text: text }),
    ];
    expect(await fromCatalogue("free_text", ...tools)).toEqual([]);
  });

  test("it passes only what is named as a look-up and not declared otherwise", async () => {
    const reads = [
      toolOf("getOrder", {}),
      toolOf("slack_get_users", {}),
      toolOf("slack_list_channels", {}, { description: "Lists the channels." }),
    ];
    const others = [
      ...["get_or_create_user", "find_and_replace", "get_api_token", "mailing_list", "fetch"].map((name) =>
        toolOf(name, {}),
      ),
      ...["mailing_list_subscribe", "increment_view_count", "import_list_members"].map((name) => toolOf(name, {})),
      toolOf("get_page", { url: text }),
      toolOf("get_ticket", {}, { annotations: { readOnlyHint: false } }),
      toolOf("get_number", {}, { description: "Creates the next number." }),
      toolOf("list_users", {}, { annotations: { readOnlyHint: true } }),
    ];
    expect(await fromCatalogue("reads", ...reads, ...others)).toEqual([
      { id: "reads", tool: reads.map(({ name }) => `shop/${name}`), pass: true },
    ]);
  });

  test("it asks that what is deleted was chosen", async () => {
    const tools = [toolOf("delete_event", { calendar_id: text, event_id: text }), toolOf("move_event", { id: text })];
    expect(await fromCatalogue("chosen", ...tools)).toMatchObject([
      { tool: "shop/delete_event", chosen: ["/event_id"] },
    ]);
  });
});
