import { ParaafError } from "@/lib/contract/errors";
import { nameSchema } from "@/lib/contract/text";
import type { RouteTable } from "./route";

export interface Match {
  /** The path as it was declared. */
  pattern: string;
  methods: RouteTable[string];
  params: Map<string, string>;
}

function decodeSegment(segment: string): string {
  try {
    return nameSchema.parse(decodeURIComponent(segment));
  } catch {
    throw new ParaafError("not_found", "The path holds a segment that can name nothing.");
  }
}

export function createRouter(table: RouteTable): (path: string) => Match | null {
  const routes = Object.entries(table)
    .map(([pattern, methods]) => ({ pattern, methods, segments: pattern.split("/") }))
    // A fixed segment wins over a parameter.
    .sort((a, b) => a.pattern.split("{").length - b.pattern.split("{").length);

  return (path) => {
    const given = path.split("/");
    const found = routes.find(
      ({ segments }) =>
        segments.length === given.length &&
        segments.every((segment, index) => segment === given[index] || segment[0] === "{"),
    );
    if (!found) return null;
    const params = new Map<string, string>();
    for (const [index, segment] of found.segments.entries()) {
      if (segment[0] === "{") params.set(segment.slice(1, -1), decodeSegment(given[index] ?? ""));
    }
    return { pattern: found.pattern, methods: found.methods, params };
  };
}
