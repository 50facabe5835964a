import type { Operation, Result, Service } from "./operation.js";
import { readRequest } from "./read.js";
import { budgetFor, replyTo } from "./run.js";

/** A request; or, where the operation reads one, a text and options. */
type Call<Request, Options> = [Options] extends [never]
  ? [request: Request]
  : [request: Request] | [text: string, options?: Options];

/**
 * An operation as a function, which gives its route's JSON reply or throws an `InputError`. It runs on the
 * calling thread, for up to `timeoutMs`.
 */
export type Callable<Request, Reply, Options = never> = (...call: Call<Request, Options>) => Reply;

/** Also has the route's picture. */
export type Drawable<Request, Reply, Options = never> = Callable<Request, Reply, Options> & {
  svg: Callable<Request, string, Options>;
};

/** Runs `service` on a library caller's arguments. */
export function call<Request, Product>(
  operation: Operation<Request>,
  service: Service<Request, Product>,
  [content, options = {}]: unknown[],
): Product {
  // A second argument beside a request is no option: it may be the index that `map` passes.
  const submission = {
    content,
    wayIn: "members",
    options: typeof content === "string" || content instanceof Uint8Array ? Object(options) : {},
  } as const;
  return readRequest(operation, submission, (request, notes) => service(request, budgetFor(operation, request), notes));
}

export function callable<Request, Reply extends Result>(operation: Operation<Request, Reply>) {
  return (...input: unknown[]): Reply => call(operation, (...work) => replyTo(operation, ...work), input);
}

export function drawable<Request, Reply extends Result>(operation: Operation<Request, Reply>) {
  const draw = operation.shows.svg;
  if (!draw) throw new Error(`${operation.id} has no picture.`);
  return Object.assign(callable(operation), { svg: (...input: unknown[]) => call(operation, draw, input).body });
}
