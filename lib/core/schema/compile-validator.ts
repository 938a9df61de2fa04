import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import type { Json, JsonObject } from "@/lib/contract/json";
import { canonicalText } from "../digest";
import { FORMATS } from "./formats";
import { matcherFor } from "./pattern";
import type { Schema } from "./read-schema";

export interface Validation {
  /** Null if the check had to be given up. */
  errors: ErrorObject[] | null;
  /** The values and keys that met a pattern which cannot be run safely. */
  unchecked: ReadonlySet<string>;
}

export type Validator = (document: JsonObject) => Validation;

/** References can multiply the work without end. Counting steps, not time, keeps the verdict repeatable. */
const MAX_STEPS = 200_000;
const CHARACTERS_PER_STEP = 256;
const STEP = "paraaf:step";

interface Run {
  steps: number;
  unchecked: Set<string>;
  /** What a pattern that cannot be run is taken to say. */
  assumed: boolean;
}

/** Throws where Ajv finds fault with the schema. */
export function compileValidator(schema: Schema): Validator {
  const run: Run = { steps: 0, unchecked: new Set(), assumed: true };
  const counted = [...schema.targets.values()].map((target, index) => [index, { [STEP]: true, allOf: [target] }]);
  const validate = newAjv(run).compile({ allOf: [schema.root], $defs: Object.fromEntries(counted) });
  return (document) => {
    run.unchecked = new Set();
    const errors = attempt(validate, document, run, true);
    // An assumption alone must not make a tool unusable, as it would under `not`. A person looks either way.
    const mayPassOtherwise = run.unchecked.size > 0 && errors?.length !== 0;
    const passes = mayPassOtherwise && attempt(validate, document, run, false)?.length === 0;
    return { errors: passes ? [] : errors, unchecked: run.unchecked };
  };
}

function attempt(validate: ValidateFunction, document: Json, run: Run, assumed: boolean): ErrorObject[] | null {
  Object.assign(run, { steps: 0, assumed });
  try {
    return validate(document) ? [] : (validate.errors ?? null);
  } catch {
    return null;
  }
}

/** One instance for each schema: tools share no names, and all that was compiled goes when the tool goes. */
function newAjv(run: Run): Ajv2020 {
  const regExp = (pattern: string): { test: (text: string) => boolean; toString: () => string } => ({
    test(text) {
      const matches = matcherFor(pattern);
      if (matches === null) run.unchecked.add(text);
      return matches?.(text) ?? run.assumed;
    },
    // Ajv tells patterns apart by this.
    toString: () => pattern,
  });
  const ajv = new Ajv2020({
    meta: false,
    validateSchema: false,
    strict: false,
    logger: false,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    inlineRefs: false,
    multipleOfPrecision: 6,
    formats: FORMATS,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "re2js" }) },
  });
  ajv.addKeyword({
    keyword: STEP,
    before: "$ref",
    errors: false,
    validate(_: Json, value: Json): boolean {
      run.steps += 1 + JSON.stringify(value).length / CHARACTERS_PER_STEP;
      if (run.steps > MAX_STEPS) throw new RangeError("Too many steps");
      return true;
    },
  });
  // Ajv's own compares every pair.
  ajv.removeKeyword("uniqueItems").addKeyword({
    keyword: "uniqueItems",
    type: "array",
    errors: false,
    error: { message: "must not hold the same item twice" },
    validate: (unique: Json, items: Json[]) => !unique || new Set(items.map(canonicalText)).size === items.length,
  });
  return ajv;
}
