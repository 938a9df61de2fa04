import type { Gap } from "@/lib/contract/checklist";
import type { ToolDefinition } from "@/lib/contract/tool";
import { nearestWord } from "../rules/did-you-mean";
import { matcherFor } from "../schema/pattern";
import { readLabels } from "./labels";
import { allFields, outlineOf, wordingIn, type Outline } from "./outline";
import { EFFECTS_KEY, readChecklist, type Checklist } from "./read-checklist";

const LABELS = ["required", "confirm", "verify", "notice"];

/** Words that are meant as a label, though too far from one to be a slip of the keys. */
const LABEL_WORDS: Record<string, string> = {
  confirmation: "confirm",
  approve: "confirm",
  approval: "confirm",
  verification: "verify",
  mandatory: "required",
  requirement: "required",
  warning: "notice",
};

const MAX_LISTED = 200;

/** What a provider left undeclared. Asking the user mends none of it. */
export function findGaps(definition: ToolDefinition): Gap[] {
  const checklist = readChecklist(definition);
  const fields = [outlineOf(checklist), ...allFields(checklist).fields];
  const misspelt = [
    ...misspeltLabels(definition.description ?? "", undefined),
    ...fields.flatMap(({ parts, pointer }) =>
      parts.flatMap((part) => misspeltLabels(String(part.description ?? ""), pointer)),
    ),
  ];
  const proseConditions = checklist.conditions.map((text): Gap => ({
    kind: "prose_condition",
    text,
    detail: `Code cannot check "${text}", so a person must answer it for every call.`,
    cure: "Put it in the schema, or have a read tool return it as a field that a rule can check.",
  }));
  // A read's fields are no slots, so nobody is asked about them.
  const fieldGaps = checklist.readOnly ? [] : fields.flatMap(gapsOfField).slice(0, MAX_LISTED);
  return [...missingEffects(checklist), ...proseConditions, ...misspelt.slice(0, MAX_LISTED), ...fieldGaps];
}

function missingEffects({ readOnly, effects }: Checklist): Gap[] {
  if (readOnly || effects.length > 0) return [];
  const cure = `List them in _meta["${EFFECTS_KEY}"], or set annotations.readOnlyHint if it changes nothing.`;
  return [{ kind: "no_effects", detail: "It declares no effects, so a wrong choice of tool goes unnoticed.", cure }];
}

function gapsOfField(field: Outline): Gap[] {
  const { pointer, parts, open, inList, parent } = field;
  const gaps: Gap[] = [];
  if (open) {
    const detail = `${pointer || "The call"} can hold fields that the schema does not name, which people must then approve.`;
    gaps.push({ kind: "unnamed_fields", pointer, detail, cure: 'Name each field under "properties".' });
  }
  const isFixed = parts.some((part) => part.const !== undefined);
  if (parent !== null && !inList && !isFixed && wordingIn(field).description === "") {
    const detail = `${pointer} has no description, so the form and its questions can show only its name.`;
    gaps.push({ kind: "undescribed_field", pointer, detail, cure: "Say what it means, and in which unit." });
  }
  if (parts.some(({ pattern }) => typeof pattern === "string" && matcherFor(pattern) === null)) {
    const detail = `The pattern of ${pointer} cannot be checked in linear time, so a person must approve each value.`;
    gaps.push({
      kind: "unchecked_pattern",
      pointer,
      detail,
      cure: "Write it without back-references or inner look-aheads.",
    });
  }
  return gaps;
}

/** A word in square brackets that is near a label, or a label in other brackets or with a colon inside. */
function misspeltLabels(description: string, pointer: string | undefined): Gap[] {
  const marks = description.matchAll(/\[\s*(\p{L}{4,14})\s*(?:\](?!\()|:)|[<{](confirm|verify|notice)[>}]/giu);
  return [...marks].flatMap(([text, squared, other]): Gap[] => {
    const word = (squared ?? other ?? "").toLowerCase();
    const meant = Object.hasOwn(LABEL_WORDS, word) ? LABEL_WORDS[word] : nearestWord(word, LABELS);
    if (meant === undefined || readLabels(text).labels.length > 0) return [];
    const detail = `${text} is not a label, so nothing is enforced.`;
    return [
      { kind: "misspelt_label", ...(pointer !== undefined && { pointer }), text, detail, cure: `Write [${meant}].` },
    ];
  });
}
