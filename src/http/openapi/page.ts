// What Swagger UI is taught: to show grids as grids and pictures as pictures, and to save replies exactly.

export const PAGE_STYLE = `
.swagger-ui .scheme-container { display: none; }
.swagger-ui .info a.info__extdocs { font-size: 1.2em; font-weight: bold; }
.swagger-ui .quadrille-picture { display: block; max-width: 100%; }
.swagger-ui .opblock-body pre.microlight, .swagger-ui pre.curl { max-height: 30em; overflow: auto; }
.swagger-ui .quadrille-reply pre.microlight { white-space: pre; }
.swagger-ui .quadrille-sentence { white-space: pre-wrap; word-break: normal; overflow-wrap: anywhere; }
.swagger-ui .quadrille-sample { margin: 8px 0; padding: 8px; border: 2px dashed #888; }
.swagger-ui .quadrille-sample img { max-height: 12em; margin-top: 8px; opacity: 0.5; }
.swagger-ui .quadrille-reply .btn { margin: 0 8px 8px 0; }
.swagger-ui .responses-table { table-layout: fixed; }
.swagger-ui .response-col_status { width: 4em; }
.swagger-ui .response-col_links { display: none; }
@media (max-width: 640px) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .responses-inner, .swagger-ui .table-container { padding: 8px; }
  .swagger-ui .opblock .opblock-section-header { flex-wrap: wrap; gap: 8px; }
  .swagger-ui select { max-width: 100%; }
}`;

interface System {
  React: { createElement(type: unknown, properties: object | null, ...children: unknown[]): unknown };
  fn: { getSampleSchema(schema: unknown, type: unknown, settings: unknown, example?: unknown): unknown };
}

interface Reply {
  /** A blob, if the reply is not text. */
  content: string | Blob;
  contentType?: string;
  url: string;
}

/** As much of the browser's document as is used; the service is compiled without the browser's types. */
declare const document: {
  createElement(tag: "a"): { click(): void };
  execCommand(command: "copy"): void;
  addEventListener(
    type: "copy",
    listener: (event: Event & { clipboardData: { setData(type: string, text: string): void } }) => void,
    options: object,
  ): void;
};

/** A Swagger UI plugin. Its source is sent to the browser, so it may use nothing outside itself. */
export function pagePlugin({ React: { createElement: element } }: System) {
  /** JSON with each row of a grid, and each cell's place, on one line. */
  function layOut(value: unknown, indent = "", isItem = false): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const isList = Array.isArray(value);
    const [open, close] = isList ? "[]" : "{}";
    const parts = Object.entries(value).map(
      ([name, part]) => (isList ? "" : `${JSON.stringify(name)}: `) + layOut(part, `${indent}  `, isList),
    );
    const isFlat = Object.values(value).every((part) => typeof part === "number" || (isItem && Object(part) !== part));
    if (isFlat && (isList || indent !== "")) return open + parts.join(", ") + close;
    return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
  }

  function picture(svg: string, alt: string) {
    return element("img", {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt,
      className: "quadrille-picture",
    });
  }

  function samplePicture(svg: string) {
    const caption = element("figcaption", null, "This is a sample, not your puzzle. Press Execute to draw yours.");
    return element("figure", { className: "quadrille-sample" }, caption, picture(svg, "A sample picture"));
  }

  function save({ content, contentType: type = "", url }: Reply): void {
    const route = new URL(url).pathname.slice(1).split("/").slice(-2).join("-");
    const download = `${route}.${/json|svg|pdf/.exec(type) ?? "txt"}`;
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  /** `navigator.clipboard` is missing wherever the page is served over plain HTTP. */
  function copy(text: string): void {
    document.addEventListener(
      "copy",
      (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      },
      { once: true },
    );
    document.execCommand("copy");
  }

  function show(text: string, type = "") {
    if (type.includes("svg")) return picture(text, "The reply as a picture");
    // A line with words in it wraps, and a board's rows do not. The split leaves such lines at the odd places.
    const parts = (type.includes("json") ? layOut(JSON.parse(text)) : text).split(/^(.*[a-z]{2},? [a-z\d].*)$/m);
    const wrapped = (line: string, key: number) => element("span", { className: "quadrille-sentence", key }, line);
    const content = parts.map((part, index) => (index % 2 ? wrapped(part, index) : part));
    return element("pre", { className: "microlight" }, content);
  }

  function replyPanel(reply: Reply) {
    const { content, contentType } = reply;
    const button = (label: string, onClick: () => void) => element("button", { className: "btn", onClick }, label);
    const isText = typeof content === "string";
    return element(
      "div",
      { className: "quadrille-reply" },
      element("h5", null, "Response body"),
      button("Download", () => save(reply)),
      isText && button("Copy", () => copy(content)),
      isText && show(content, contentType),
    );
  }

  return {
    components: { responseBody: replyPanel },
    wrapComponents: {
      HighlightCode: (original: unknown) => (sample: { children: unknown }) =>
        String(sample.children).startsWith("<svg") ? samplePicture(String(sample.children)) : element(original, sample),
    },
    // Swagger UI would put each cell of an example on a line of its own, and wrap a picture in XML of its own.
    afterLoad({ fn }: System) {
      const invent = fn.getSampleSchema;
      fn.getSampleSchema = (schema, type, settings, example) => {
        if (example === undefined) return invent(schema, type, settings);
        return typeof example === "string" ? example : layOut(JSON.parse(JSON.stringify(example)));
      };
    },
  };
}
