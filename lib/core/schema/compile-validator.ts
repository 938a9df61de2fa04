import { _, Ajv2020, type CodeKeywordDefinition, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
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
/** So many characters of a value, or errors so far, count as one more step. */
const BULK_PER_STEP = 256;

interface Run {
  steps: number;
  unchecked: Set<string>;
  /** What a pattern that cannot be run is taken to say. */
  assumed: boolean;
}

/** Throws where Ajv finds fault with the schema. */
export function compileValidator(schema: Schema): Validator {
  const run: Run = { steps: 0, unchecked: new Set(), assumed: true };
  const $defs = Object.fromEntries([...schema.targets.values()].entries());
  const validate = newAjv(run).compile({ allOf: [schema.root], $defs });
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
    loopRequired: 1,
    loopEnum: 1,
    multipleOfPrecision: 6,
    formats: FORMATS,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "re2js" }) },
  });
  countReferences(ajv, run);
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

/** Each reference that is followed may read its whole value, and copies the errors so far. */
function countReferences(ajv: Ajv2020, run: Run): void {
  const count = (value: Json, errors: number): void => {
    run.steps += 1 + (JSON.stringify(value).length + errors) / BULK_PER_STEP;
    if (run.steps > MAX_STEPS) throw new RangeError("Too many steps");
  };
  const { code: follow } = ajv.getKeyword("$ref") as CodeKeywordDefinition;
  ajv.removeKeyword("$ref").addKeyword({
    keyword: "$ref",
    schemaType: "string",
    before: "allOf",
    trackErrors: true,
    code(context) {
      const { gen, data, errsCount } = context;
      gen.code(_`${gen.scopeValue("func", { ref: count })}(${data}, ${errsCount})`);
      follow(context);
    },
  });
}
