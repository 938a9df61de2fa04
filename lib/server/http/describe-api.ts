import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { problemSchema } from "@/lib/contract/errors";
import { nameSchema } from "@/lib/contract/text";
import { isOptional, METHODS, type Route, type RouteTable } from "./route";

const BASE = "/api/v1";

function content(schema: z.ZodType, mediaTypes = ["application/json"]): Record<string, { schema: z.ZodType }> {
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema }]));
}

function describeRoute(path: string, route: Route): ZodOpenApiOperationObject {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  const success = { description: "Success", content: content(route.reply, route.replyAsText) };
  return {
    summary: route.summary,
    description: `For ${route.permission.who}.`,
    ...(route.permission.admits === null && { security: route.permission.byLink ? [{ link: [] }] : [] }),
    requestParams: {
      path: z.object(Object.fromEntries(names)),
      ...(route.query instanceof z.ZodObject && { query: route.query }),
      ...(route.idempotent && { header: z.object({ "Idempotency-Key": nameSchema.optional() }) }),
    },
    ...(route.body && {
      requestBody: { required: !isOptional(route.body), content: content(route.body, route.bodyAsText) },
    }),
    responses: {
      ...Object.fromEntries((route.statuses ?? [200]).map((status) => [status, success])),
      default: { description: "A problem (RFC 9457)", content: content(problemSchema, ["application/problem+json"]) },
    },
  };
}

/** The OpenAPI document, made from the very schemas that the routes use. */
export function describeApi(table: RouteTable): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const [path, methods] of Object.entries(table)) {
    const operations = METHODS.flatMap((method) =>
      methods[method] ? [[method.toLowerCase(), describeRoute(path, methods[method])]] : [],
    );
    paths[path.slice(BASE.length)] = Object.fromEntries(operations);
  }
  return createDocument(
    {
      openapi: "3.1.0",
      info: { title: "Paraaf", version: "1", license: { name: "MIT" } },
      servers: [{ url: BASE }],
      security: [{ key: [] }, { session: [] }],
      components: {
        securitySchemes: {
          key: { type: "http", scheme: "bearer" },
          link: { type: "http", scheme: "bearer", description: "The token after the # of a user link" },
          session: { type: "apiKey", in: "cookie", name: "paraaf.session_token" },
        },
      },
      paths,
    },
    // The custom schemas are those that take any JSON value.
    { allowEmptySchema: { custom: true } },
  );
}
