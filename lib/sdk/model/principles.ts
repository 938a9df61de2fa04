/** They stand in each tool's description, because a system prompt is far away by the time that a call is drafted. */
export const PRINCIPLES = `Each call is checked before it runs. Fill in \`paraaf\` with it, and keep to these rules:
- The schema says what must be known. Take each value from the user's words or a tool result. If you have none, leave the field out: never invent one.
- Quote the user word for word. Do not assemble, complete or paraphrase.
- Do not assume "now". Give a timing only if the user said when, or gave a go-ahead.
- If several tools could do it, ask what should happen. Never name tools to the user.
- Ask all open questions in one message.
- Saved values are looked up for the fields that you leave out, so try that before asking. Save a value only with the user's consent.`;
