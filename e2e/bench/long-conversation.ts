import { assistant, user } from "../support/shop";
import { paymentOf, turn } from "./conversation";

const TURNS = 400;
/** With this many suppliers in each result, the conversation comes to 5 MB. */
const SUPPLIERS = 58;

/** 2,000 messages, none of whose results or requests is in a conversation with another `seed`. */
export function longConversation(seed: number) {
  const last = (seed + 1) * TURNS - 1;
  const messages: object[] = Array.from({ length: TURNS }, (_, n) => turn(seed * TURNS + n, SUPPLIERS)).flat();
  const payment = paymentOf(last, `long-${seed}`, messages);
  return {
    messages,
    /** The call that ends it so far, as a body. */
    body: (sent = messages) => JSON.stringify({ ...payment, messages: sent }),
    /** Two more messages, which ask for the payment of one more invoice. */
    grow() {
      const memo = `INV-${last}-${messages.length}`;
      const request = `Transfer € ${payment.arguments.amount.toFixed(2)} to the bakery, with ${memo} as the memo.`;
      messages.push(assistant("Is there anything else?"), user(`${request} Yes, go ahead.`));
      payment.arguments.memo = memo;
    },
  };
}
