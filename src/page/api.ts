import type { Fault } from "../common/input-error.js";
import type * as Square from "../magic-square/index.js";
import type * as Mines from "../minesweeper/index.js";

interface Routes {
  "magic-square/solve": [Square.SolveRequest, Square.SolveReply];
  "magic-square/explain": [Square.ExplainSquareRequest, Square.ExplainSquareReply];
  "magic-square/generate": [Square.GenerateSquaresRequest, Square.GenerateSquaresReply];
  "magic-square/check": [Square.CheckSquaresRequest, Square.CheckSquaresReply];
  "minesweeper/render": [Mines.RenderRequest, Mines.RenderReply];
  "minesweeper/check": [Mines.CheckRequest, Mines.CheckReply];
  "minesweeper/analyze": [Mines.AnalyzeRequest, Mines.AnalyzeReply];
  "minesweeper/explain": [Mines.ExplainPositionRequest, Mines.ExplainPositionReply];
  "minesweeper/generate": [Mines.GenerateBoardsRequest, Mines.GenerateBoardsReply];
}
type Route = keyof Routes;
type Body<R extends Route> = string | Partial<Routes[R][0]> | Record<"puzzles" | "squares", string>;
/** Options go in the query as they were typed, so that the service reads them. An empty one is left out. */
type Query<R extends Route> = Partial<Record<keyof Routes[R][0] | "step", string>>;

/** Work that failed. Each fault's `parameter` is the field that it lies in. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly faults: Fault[] = [],
  ) {
    super(message);
  }
}

/** The routes, for one piece of work that `signal` can cancel. */
export class Api {
  constructor(
    private readonly signal: AbortSignal,
    private readonly showCommand: (curl: string) => void,
  ) {}

  async json<R extends Route>(route: R, query: Query<R>, body: Body<R> = {}): Promise<Routes[R][1]> {
    return (await this.post(route, "application/json", query, body)).json();
  }

  async file<R extends Route>(route: R, type: string, query: Query<R>) {
    const reply = await this.post(route, type, query, {});
    const notes = reply.headers.get("quadrille-note")?.split(/, */).map(decodeURIComponent) ?? [];
    return { blob: await reply.blob(), notes };
  }

  private async post(route: Route, accept: string, query: object, content: unknown): Promise<Response> {
    const url = new URL(route, document.baseURI);
    url.search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value?.trim())));
    const body = typeof content === "string" ? content : JSON.stringify(content);
    const saving = accept === "application/pdf" ? " -o class-set.pdf" : "";
    this.showCommand(`curl ${quoted(url.href)} -H 'Accept: ${accept}'${saving} --data-raw ${quoted(body)}`);
    const reply = await fetch(url, { method: "POST", headers: { accept }, body, signal: this.signal });
    if (reply.ok) return reply;
    // A gateway's own error is no problem document.
    const problem: { detail?: string; errors?: Fault[] } = await reply.json().catch(() => ({}));
    const faults = (problem.errors ?? []).map((fault) => {
      const member = body === content ? "input" : fault.pointer?.split("/")[1]?.replace("squares", "input");
      return { parameter: member, ...fault };
    });
    throw new Failure(problem.detail ?? `The service answered ${reply.status}.`, faults);
  }
}

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
