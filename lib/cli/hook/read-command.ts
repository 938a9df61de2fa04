import { parse, type Command, type Redirection, type Statement, type Word, type WordPart } from "unbash";

function isLiteral(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(isLiteral);
  return part.type === "Literal" || part.type === "SingleQuoted";
}

/** The shell passes it on as it is written: no variable, pattern, substitution or home folder. */
function isPlain({ parts = [], text }: Word): boolean {
  return parts.every(isLiteral) && !/(?:^|[=:])~/.test(text);
}

/** Output that is joined or dropped writes to no file. */
function isHarmless(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect" || redirect.descriptor?.type === "FileDescriptorVariable") return false;
  return /^(?:>&[12]|&?>\/dev\/null)$/.test(`${redirect.operator}${redirect.target?.text}`);
}

function wordsOf({ name, prefix, args, redirects }: Command): string[] | null {
  const words = [name, ...args].flatMap((word) => (word?.type === "Word" && isPlain(word) ? [word.value] : []));
  return words.length === args.length + 1 && prefix.length === 0 && redirects.every(isHarmless) ? words : null;
}

function commandsIn(node: Statement | Statement["command"]): (string[] | null)[] {
  if (node.type === "Statement") return node.background ? [null] : commandsIn(node.command);
  if (node.type === "AndOr" || node.type === "Pipeline") return node.commands.flatMap(commandsIn);
  return [node.type === "Command" ? wordsOf(node) : null];
}

/** The words of each command in a line of Bash. Null unless all that it would run can be told from its text. */
export function readCommand(line: string): string[][] | null {
  const script = parse(line);
  const commands = script.commands.flatMap(commandsIn);
  const plain = commands.filter((words) => words !== null);
  return plain.length > 0 && plain.length === commands.length && !script.errors?.length ? plain : null;
}
