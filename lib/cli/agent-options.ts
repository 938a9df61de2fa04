import { InvalidArgumentError, type Command } from "commander";

/** The options that the gateway, the hook and the chat share. */
export interface WaitingOptions {
  wait: number;
  user?: string;
  locale?: string;
}

/** Under the 60 s after which MCP clients give up. */
const DEFAULT_WAIT_SECONDS = 50;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function seconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= LONGEST_WAIT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds from 0 to ${LONGEST_WAIT_SECONDS}.`);
}

export function addWaitingOptions(command: Command, waitSeconds = DEFAULT_WAIT_SECONDS): Command {
  return command
    .option("--wait <seconds>", "how long a call waits for a person", seconds, waitSeconds)
    .option("--user <name>", "the end user, for rules and presets")
    .option("--locale <tag>", "how the user writes dates and numbers, such as en-GB or nl-NL");
}
