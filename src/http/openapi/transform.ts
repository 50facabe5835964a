// @fastify/swagger reads JSON Schema, and the routes declare zod schemas. These transforms convert them with zod-openapi.

import type { FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import type { FastifySchema } from "fastify";
import type * as z from "zod/mini";
import { createDocument, type ZodOpenApiOperationObject } from "zod-openapi";
import { operations } from "../../operations.js";
import { suitGenerators } from "./client-generators.js";
import { DOCUMENT } from "./document.js";
import { sampleReplies } from "./examples.js";

export interface RouteSchema extends FastifySchema {
  querystring?: z.ZodMiniObject;
  body?: ZodOpenApiOperationObject["requestBody"];
  response: ZodOpenApiOperationObject["responses"];
}

export function swaggerOptions(): FastifyDynamicSwaggerOptions {
  const zodParts = new Map<unknown, ZodOpenApiOperationObject>();
  return {
    openapi: DOCUMENT,
    stripBasePath: false,
    transform: ({ schema, url }) => {
      // The page's routes and those that a program adds have none of the document's tags, and are left out.
      if (!DOCUMENT.tags.some(({ name }) => schema?.tags?.includes(name))) return { url, schema: { hide: true } };
      const { querystring: query, body, response, ...rest } = schema as RouteSchema;
      zodParts.set(rest.operationId, { requestParams: query && { query }, requestBody: body, responses: response });
      return { url, schema: rest };
    },
    // The zod schemas of all the routes are converted together, since they share named components.
    transformObject: (draft) => {
      const { openapiObject } = Object(draft);
      for (const route of Object.values<object>(openapiObject.paths).flatMap(Object.values))
        Object.assign(route, zodParts.get(route.operationId));
      const document = Object(createDocument(openapiObject, { override: suitGenerators }));
      for (const operation of operations) {
        const { content } = document.paths[`/${operation.route}`].post.responses[200];
        for (const type in content) Object.assign(content[type], sampleReplies(operation)[type]);
      }
      return document;
    },
  };
}
