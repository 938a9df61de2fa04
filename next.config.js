/** @type {import("next").NextConfig} */
const config = {
  // Next renders the pages only. `paraaf serve` mounts the route.ts declarations itself, which is faster
  // and keeps one copy of the database connection.
  pageExtensions: ["tsx"],
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` does this, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
