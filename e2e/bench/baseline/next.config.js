import { resolve } from "node:path";

const config = { turbopack: { root: resolve(import.meta.dirname, "../../..") } };

export default config;
