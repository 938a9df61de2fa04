import nextVitals from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/testing/**", "e2e/**"];
const forPages = (config) => (config.ignores ? config : { ...config, files: ["{app,components}/**/*.{ts,tsx}"] });

export default defineConfig(
  globalIgnores(["**/.next", ".generated", "**/dist", "test-results", "playwright-report", "next-env.d.ts"]),
  nextVitals.map(forPages),
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", { max: 300, skipBlankLines: true, skipComments: true }],
    },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["lib/core/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "process", "performance", "fetch", "setTimeout"],
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "MemberExpression[object.name='Date'][property.name='now']",
            "MemberExpression[object.name='Temporal'][property.name='Now']",
            "MemberExpression[object.name='Math'][property.name='random']",
            "NewExpression[callee.name='Date'][arguments.length=0]",
          ].join(", "),
          message: "The core is pure: the clock comes in with the case, and nothing is random.",
        },
      ],
    },
  },
);
