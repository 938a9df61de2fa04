import { pointerOf } from "../results/index-results";
import { wholeValueKey } from "../results/whole-value";
import { findMentions } from "../spellings/find-mentions";
import { hasSameLetters } from "../spellings/same-letters";
import { areRelated, stemsOfName } from "../text/names";
import { locationOf } from "../text/passage";
import { warn } from "../warnings";
import type { SearchSource } from "./source";

export const observed: SearchSource = ({ index, sought, whitelist, cited }) => {
  if (!sought) return null;
  const { value } = sought;
  const { returned, passed } = index.results();
  const key = wholeValueKey(value);
  const entered = Math.min(
    passed.byValue.get(key)?.[0]?.position ?? Infinity,
    findMentions(sought, passed.texts()).at(-1)?.passage.origin.position ?? Infinity,
  );
  const saysLittle = sought.text.length < 3 || typeof value === "boolean" || sought.members.length > 0;
  for (const node of returned.byValue.get(key) ?? []) {
    const block = index.conversation[node.position];
    if (block?.kind !== "result" || node.position > entered || !whitelist.admits(block.tool ?? "")) continue;
    if (!hasSameLetters(sought, String(node.value))) continue;
    if (saysLittle && !areRelated(sought.stems, stemsOfName(node.name))) continue;
    const location = { message: block.message, block: block.block, pointer: pointerOf(node) };
    if (!cited || cited(location)) return { value, location, doubt: false, warnings: [] };
  }
  for (const mention of saysLittle ? [] : findMentions(sought, returned.texts())) {
    const { position } = mention.passage.origin;
    const block = index.conversation[position];
    const tool = block?.kind === "result" ? (block.tool ?? "") : "";
    const location = locationOf(mention);
    if (position > entered || !whitelist.admits(tool) || (cited && !cited(location))) continue;
    const doubt = !whitelist.trusts(tool);
    return { value, location, doubt, warnings: doubt ? [warn("running_text", { tool })] : [] };
  }
  return null;
};
