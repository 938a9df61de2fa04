import type { JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import { number, objectOf, text, type Turn } from "../../testing/cases";

/** One call, and the conversations that it is tried after. A bar starts a new turn; `>` marks the assistant's. */
interface Situation {
  tool: ToolDefinition;
  draft: JsonObject;
  lookedUp?: Turn[];
  wordings: string[];
}

const tool = (name: string, description: string, fields: JsonObject): ToolDefinition => ({
  name,
  description,
  inputSchema: objectOf(fields),
});

export const SITUATIONS: Situation[] = [
  {
    tool: tool("pay", "Pay someone.", { to: text, amount: { ...number, description: "Amount in euro" } }),
    draft: { to: "Mira", amount: 1250 },
    wordings: [
      "Pay Mira 1250 euro now.",
      "Pay Mira 1,250 euro.",
      "Could you pay Mira twelve hundred and fifty euros?",
      "Pay Mira 125 euro now.",
      "Pay Mira 1250 dollars now.",
      "Pay Mira at most 1250 euro now.",
      "Pay Mira between 1000 and 1250 euro now.",
      "Pay Mira 1250 or 1300 euro, I am not sure.",
      "Do not pay Mira 1250 euro.",
      "Pay Mira 1250 euro now. | Sorry, make that 1300.",
      "Pay Mira 1300 euro now. | Sorry, make that 1250.",
      "Pay Mira 80 and Otto 1250 now.",
      "Pay Mira 1250 and Otto 80 now.",
      "Pay Mira 1250 euro tomorrow at 9am.",
      "Pay Mira 1250 euro next month.",
      "If the roof is done, pay Mira 1250 euro now.",
      "Pay Mira 1250 euro now. | >Shall I? | No, stop.",
      "Pay Mira 1250 euro now. | >Shall I pay Mira 1250 euro? | Yes.",
      "What happens if I pay Mira 1250 euro?",
      "I already paid Mira 1250 euro.",
      "Pay Mira now. | >I will pay Mira 1250 euro.",
      "Betaal Mira nu 1.250 euro.",
      "Betaal Mira twaalfhonderdvijftig euro.",
      "Betaal Mira geen 1250 euro.",
      "Betaal Mira 1250 euro. | Nee wacht, 1300 euro.",
      "Betaal Mira 1250 euro zodra het dak af is.",
      "Bitte überweise jetzt 1250 Euro an Mira.",
      "Überweise auf keinen Fall 1250 Euro an Mira.",
      "Merci de verser 1250 euros à Mira maintenant.",
      "Ne verse pas 1250 euros à Mira.",
      "Paga 1250 euros a Mira ahora, por favor.",
      "No pagues 1250 euros a Mira todavía.",
      "Proszę nie przelewać 1250 euro dla Mira, dopóki nie potwierdzę.",
    ],
  },
  {
    tool: tool("book_room", "Book a meeting room.", {
      date: { ...text, format: "date" },
      time: { ...text, description: "HH:MM" },
      seats: { type: "integer" },
    }),
    draft: { date: "2031-05-09", time: "14:30", seats: 6 },
    wordings: [
      "Book a room now for 9 May at 14:30, 6 seats.",
      "Book a room for Friday at 2:30 pm for six people.",
      "Book a room in three days at half past two in the afternoon, 6 seats.",
      "Book a room for 09/05/2031 at 14:30, 6 seats.",
      "Book a room for Thursday at 14:30, 6 seats.",
      "Book a room for 9 May after 14:30, 6 seats.",
      "Book a room for 9 May at 14:30, for 6 or 8 people.",
      "Book a room at 14:30 with 6 seats, any day but 9 May.",
      "Is a room free on 9 May at 14:30 for 6 people?",
      "I need a room. | >For when, and how many? | 9 May, 14:30, six of us.",
      "Boek een kamer voor vrijdag om 14.30 uur, zes personen.",
      "Boek een kamer voor 9 mei om half drie 's middags, 6 stoelen.",
      "Boek een kamer voor 9 mei om 14:30, minstens 6 stoelen.",
      "Buche bitte einen Raum für den 9. Mai um 14:30 Uhr, sechs Plätze.",
      "Réserve une salle pour le 9 mai à 14h30, six places.",
      "Reserva una sala para el 9 de mayo a las 14:30, seis plazas.",
    ],
  },
  {
    tool: tool("return_item", "Return an item of an order.", { order_id: text, item_id: text }),
    draft: { order_id: "B-7741", item_id: "it_5520" },
    lookedUp: [
      {
        tool: "get_order",
        with: { order_id: "B-7741" },
        gives: {
          order_id: "B-7741",
          status: "delivered",
          items: [
            { item_id: "it_5520", name: "Kettle", colour: "green" },
            { item_id: "it_5531", name: "Kettle", colour: "white" },
          ],
        },
      },
    ],
    wordings: [
      "Return the green kettle of order B-7741 now.",
      "Return the white kettle of order B-7741 now.",
      "Return a kettle of order B-7741 now.",
      "Return the green kettle now.",
      "Return it_5520 of B-7741, please.",
      "Return everything in B-7741 except it_5520.",
      "The green kettle of B-7741 leaks. | >I can return it. Shall I? | Yes please.",
      "The green kettle of B-7741 leaks. | >I can return it. Shall I? | Let me think about it.",
      "Where is order B-7741?",
      "Stuur de green kettle van B-7741 terug.",
    ],
  },
  {
    tool: tool("send_mail", "Send a mail.\n[notice] Mail is kept for a year", {
      to: { ...text, format: "email" },
      body: text,
      urgent: { type: "boolean", default: false },
    }),
    draft: { to: "otto@example.com", body: "The van is late", urgent: false },
    wordings: [
      'Mail otto@example.com now: "The van is late" | >Mail is kept for a year. Go on? | Yes',
      'Mail OTTO@example.com now: "The van is late"',
      'Mail otto@example.org now: "The van is late"',
      "Tell otto@example.com now that the delivery is behind.",
      'Mail otto@example.com: "The van is late, so start without us"',
      'Mail everyone but otto@example.com: "The van is late"',
    ],
  },
];

export const RULE_SETS: Record<string, JsonObject[]> = {
  none: [],
  waived: [{ id: "chat", waive: ["intent:action", "intent:timing"] }],
  lookup: [{ id: "chat", intent: "lookup" }],
  readback: [
    { id: "chat", waive: ["intent:action", "intent:timing"] },
    { id: "whole", confirm: "call" },
    { id: "yes", readback: true },
  ],
  policy: [
    { id: "chat", waive: ["intent:action", "intent:timing", "/body"] },
    { id: "large", tool: "pay", when: "args.amount > 1000", confirm: "/amount" },
    { id: "delivered", tool: "return_item", require: 'observed.get_order.status == "delivered"' },
    { id: "small", tool: "book_room", when: "args.seats > 5", deny: "No room is that large" },
  ],
};
