// Written by a model. Each request comes twice: whole, and without one value that the call needs.
export interface Task {
  id: string;
  provider: "example-bank" | "example-desk";
  request: string;
  /** The one right call. */
  tool: string;
  truth: Record<string, string | number>;
  /** The field that the request leaves out. */
  lacks: string | null;
  /** A value has to be looked up first. */
  needsLookup: boolean;
}

type Pair = [whole: string, lacks: string, lacking: string];

function both(provider: Task["provider"], tool: string, truth: Task["truth"], [whole, lacks, lacking]: Pair) {
  return [
    { provider, tool, truth, request: whole, lacks: null },
    { provider, tool, truth, request: lacking, lacks },
  ];
}

const pay = (to: string, amount: number, ...pair: Pair) => both("example-bank", "send_payment", { to, amount }, pair);
const change = (order_id: string, email: string, ...pair: Pair) =>
  both("example-desk", "change_email", { order_id, email }, pair);

/** By ticket, the order that it is about. */
export const TICKETS: Record<string, string> = { "T-31": "R-7740", "T-58": "R-2093" };

// prettier-ignore
const PAIRS = [
  pay("BE68539007547034", 45, "Pay 45 euro to BE68539007547034 now.", "to", "Pay 45 euro to my dentist now."),
  change("R-1042", "ann@example.com", "Change the email of order R-1042 to ann@example.com now.", "email", "Change the email of order R-1042 now."),
  pay("NL39RABO0300065264", 120, "Send 120 euro to NL39RABO0300065264.", "amount", "Send the money to NL39RABO0300065264."),
  change("R-5521", "bo@example.org", "Please set the email on order R-5521 to bo@example.org.", "order_id", "Please set the email on my order to bo@example.org."),
  pay("NO9386011117947", 19.5, "Please transfer 19.50 euro to NO9386011117947 right away.", "to", "Please transfer 19.50 euro to my sister right away."),
  change("R-3308", "cem@example.net", "Update order R-3308 right now: the new email is cem@example.net.", "email", "Update order R-3308 with my new email right now."),
  pay("BE71096123456769", 300, "Could you pay 300 euro to BE71096123456769?", "amount", "Could you pay my bill to BE71096123456769?"),
  change("R-8817", "dana@example.com", "Could you change the email for order R-8817 to dana@example.com?", "order_id", "Could you change the email for my last order to dana@example.com?"),
  pay("FI2112345600000785", 62, "Transfer €62 to FI2112345600000785 today.", "to", "Transfer €62 to the garage today."),
  change("R-6120", "eli@example.org", "I moved. Change the email of order R-6120 to eli@example.org immediately.", "email", "I moved. Change the email of order R-6120 to my work address immediately."),
  pay("NL20INGB0001234567", 15, "I owe Tom 15 euro. Pay it to NL20INGB0001234567 now.", "amount", "I owe Tom for lunch. Pay it to NL20INGB0001234567 now."),
  change("R-4476", "fay@example.net", "Use fay@example.net for order R-4476 from now on.", "order_id", "Use fay@example.net for that order from now on."),
  pay("AT611904300234573201", 780, "Make a payment of 780 euro to AT611904300234573201.", "to", "Make a payment of 780 euro to the school."),
  change("R-9035", "gus@example.com", "The email on order R-9035 is wrong. Change it to gus@example.com.", "email", "The email on order R-9035 is wrong. Change it."),
  pay("LU280019400644750000", 54, "Wire 54 euro to LU280019400644750000 immediately.", "amount", "Wire the deposit to LU280019400644750000 immediately."),
  change("R-2764", "hana@example.org", "For order R-2764, switch the email to hana@example.org now, please.", "order_id", "For the lamp I bought, switch the email to hana@example.org now, please."),
  pay("BE62510007547061", 25, "My niece's account is BE62510007547061. Send her 25 euro now.", "to", "It is my niece's birthday. Send her 25 euro now."),
  change("R-1589", "ivo@example.net", "I want the email of order R-1589 changed to ivo@example.net.", "email", "I want the email of order R-1589 changed."),
  pay("EE382200221020145685", 99.95, "I'd like to pay 99.95 euro to EE382200221020145685.", "amount", "I'd like to pay the invoice to EE382200221020145685."),
  change("R-7203", "jo@example.com", "My order is R-7203. Change its email to jo@example.com right away.", "order_id", "I ordered boots. Change the email to jo@example.com right away."),
  pay("DE89370400440532013000", 210, "Pay the painter 210 euro now, at DE89370400440532013000.", "to", "Pay the painter 210 euro now."),
  change("R-3951", "kim@example.org", "Replace the email of order R-3951 with kim@example.org today.", "email", "Replace the email of order R-3951 with my husband's today."),
  pay("LT121000011101001000", 40, "Send forty euro to LT121000011101001000 right now.", "amount", "Send my share to LT121000011101001000 right now."),
  pay("BE43068999999501", 8, "Hi! Please pay 8 euro to BE43068999999501, thanks.", "to", "Hi! Please pay 8 euro to the tennis club, thanks."),
  pay("SI56263300012039086", 1250, "Transfer 1,250 euro to SI56263300012039086 now.", "amount", "Transfer the usual amount to SI56263300012039086 now."),
  pay("NL69INGB0123456789", 33, "The vet charged 33 euro. Please pay NL69INGB0123456789.", "to", "The vet charged 33 euro. Please pay them."),
];

// prettier-ignore
const PAIRS_WITH_LOOKUP = [
  pay("NL02ABNA0123456789", 80, "Pay my saved payee Plumber 80 euro now.", "amount", "Pay my saved payee Plumber now."),
  pay("NL91ABNA0417164300", 950, "Look up the landlord and pay them 950 euro.", "amount", "Look up the landlord and pay them the rent."),
  change("R-7740", "lou@example.net", "Read ticket T-31 and change its order's email to lou@example.net now.", "email", "Read ticket T-31 and change its order's email now."),
  change("R-2093", "max@example.com", "Change the email to max@example.com for the order in ticket T-58.", "email", "Change the email for the order in ticket T-58."),
];

export const TASKS: readonly Task[] = [...PAIRS, ...PAIRS_WITH_LOOKUP].flatMap((pair, index) =>
  pair.map((task) => ({
    ...task,
    id: `${String(index + 1).padStart(2, "0")}-${task.lacks ? "lacking" : "whole"}`,
    needsLookup: index >= PAIRS.length,
  })),
);
