/** What each part may import of ours, besides itself. Tests may import anything. */
const MAY_IMPORT = {
  "lib/contract": [],
  "lib/core": ["lib/contract"],
  "lib/formats": ["lib/contract", "lib/core"],
  "lib/server": ["lib/contract", "lib/core", "lib/formats"],
  "lib/sdk": ["lib/contract"],
  "lib/mcp": ["lib/contract", "lib/sdk"],
  "lib/harness": ["lib/contract", "lib/core", "lib/formats", "lib/sdk"],
  "lib/cli": ["lib/contract", "lib/core", "lib/formats", "lib/server", "lib/sdk", "lib/mcp", "lib/harness"],
  "lib/tooling": [],
  components: ["lib/contract"],
  app: ["lib/contract", "lib/core", "lib/formats", "lib/server", "components"],
};

const direction = Object.entries(MAY_IMPORT).map(([part, others]) => ({
  name: `imports-of-${part.replace("/", "-")}`,
  severity: "error",
  from: { path: `^${part}/` },
  to: { path: "^(app|components|lib|e2e)/", pathNot: `^(${[part, ...others].join("|")})/` },
}));

module.exports = {
  forbidden: [
    ...direction,
    {
      name: "no-circles-in-the-core",
      severity: "error",
      from: { path: "^lib/(contract|core|formats)/" },
      to: { circular: true },
    },
    {
      name: "pages-use-the-api",
      severity: "error",
      from: { path: "^app/.*\\.tsx$" },
      to: { path: "^lib/server/" },
    },
    {
      name: "no-prisma-or-next",
      severity: "error",
      from: { path: "^lib/(contract|core|formats|sdk|mcp|harness)/" },
      to: { path: "^(node_modules/(@prisma|next|better-sqlite3|pg)/|\\.generated/)" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules|\\.generated" },
    exclude: { path: "^(app|components|lib)/.*(\\.test\\.tsx?$|/testing/|/dist/)" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
