import type { Call } from "@/lib/harness/messages";
import type { LoopEvent } from "@/lib/harness/run-loop";
import { printable, shortened } from "../check/printable";

/** All output goes through here. Each line gets the margin, so a model's text cannot pass for the harness's own. */
export function show(text: string, margin = ""): void {
  for (const line of text.split(/\r?\n/)) process.stdout.write(`${margin}${printable(line)}\n`);
}

export function callLine({ name, arguments: args, broken }: Call): string {
  const values = Object.entries(args).map(([key, value]) => `${key}=${shortened(JSON.stringify(value), 50)}`);
  return printable(shortened(`${name}(${broken ? "…" : values.join(", ")})`, 200));
}

export function showStep(event: LoopEvent): void {
  if (event.kind === "reply") {
    show(`Step ${event.step}${event.temperature > 0 ? `, at temperature ${event.temperature}` : ""}`);
    if (event.text !== "") show(shortened(event.text, 400), "  model: ");
  } else if (event.kind === "note") show(event.text, "    ");
  else {
    const { status, text, url } = event.passage;
    show(`${status}: ${callLine(event.call)}`, "  ");
    show(shortened(text, 2000), "    ");
    if (url) show(url, "    ");
  }
}
