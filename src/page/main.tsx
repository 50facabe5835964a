import { type FunctionComponent, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Form } from "./form.js";
import * as classSet from "./views/class-set.js";
import * as judge from "./views/judge.js";
import * as minesweeper from "./views/minesweeper.js";
import * as square from "./views/square.js";

/** The address keeps a view's first form. `resume` does the work that its fields call for. */
type View = { name: string; title: string; forms: Form[]; Page: FunctionComponent; resume?(): void };

const VIEWS: View[] = [square, minesweeper, classSet, judge];
const FORMS = VIEWS.flatMap(({ forms }) => forms);
const LONGEST_QUERY = 30_000;
let shown = VIEWS[0];

function addressOf({ name, forms: [{ fields, defaults }] }: View): string {
  const query = String(new URLSearchParams(Object.entries(fields).filter(([key, value]) => value !== defaults[key])));
  return query && query.length < LONGEST_QUERY ? `#${name}?${query}` : `#${name}`;
}

function followAddress(): void {
  const [, asked, query] = /^#?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  shown = VIEWS.find(({ name }) => name === asked) ?? VIEWS[0];
  const [form] = shown.forms;
  const given = Object.fromEntries([...new URLSearchParams(query)].filter(([key]) => Object.hasOwn(form.fields, key)));
  if (query && location.hash !== addressOf(shown)) form.edit({ ...form.defaults, ...given });
  document.title = `${shown.title} · Quadrille`;
  // Coming back to a view must not end its long work, or take its result away.
  if (!form.running && !form.result) shown.resume?.();
  Form.onChange();
}

function App() {
  const [, redraw] = useState({});
  Form.onChange = () => redraw({});
  useEffect(() => {
    // The history keeps every form through a reload, with what is too long or too private for an address.
    const [state, address, before] = [FORMS.map(({ fields }) => fields), addressOf(shown), location.hash];
    // Safari refuses a page that rewrites its address at every key. A link may have been followed in the meantime.
    const timer = setTimeout(() => location.hash === before && history.replaceState(state, "", address), 200);
    return () => clearTimeout(timer);
  });
  const links = VIEWS.map((view) => (
    <a key={view.name} href={addressOf(view)} aria-current={view === shown && "page"}>
      {view.title}
    </a>
  ));
  return (
    <>
      <header>
        <h1>Quadrille</h1>
        <nav aria-label="Views">{links}</nav>
        <a href="docs">API (Swagger UI)</a>
      </header>
      <main class={shown.name}>{<shown.Page />}</main>
    </>
  );
}

for (const [index, form] of FORMS.entries()) form.set(history.state?.[index]);
followAddress();
addEventListener("hashchange", followAddress);
render(<App />, document.body);
