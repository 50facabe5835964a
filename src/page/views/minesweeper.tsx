import type { Cell } from "../../common/grid.js";
import type { AnalyzeReply, PositionHint, RenderedBoard } from "../../minesweeper/index.js";
import type { Api } from "../api.js";
import { Board } from "../board.js";
import { actionOf, Button, fieldOf, Outcome } from "../controls.js";
import { Form } from "../form.js";
import { range } from "../grid.js";

type Shown = { says?: string; hint?: PositionHint | null; wrong?: Cell[]; chances?: AnalyzeReply; notes?: string[] };

/** `mines`, `opened` and `flags` list cells by their indices. A `position` lists its rows; its text gave `total`. */
const NO_GAME = { mines: "", opened: "", flags: "", position: "", total: "" };
const FIELDS = { ...NO_GAME, level: "9x9x10", flagging: "", heat: "", input: "", mineCount: "" };
const LEVELS = { "9x9x10": "Beginner", "16x16x40": "Intermediate", "30x16x99": "Expert" };
const ENDS = { won: "You won. Every safe cell is open.", lost: "That was a mine. The game is lost." };
const HELP =
  "Open a cell. The first is safe, and the rest need no guess.\nTo flag one, right-click it or press F or Flag.";
const HEAT = "Each covered cell shows its chance of a mine, in per cent.";
const form = new Form<keyof typeof FIELDS, Shown>(FIELDS);
const { fields } = form;
const [Field, Action] = [fieldOf(form), actionOf(form)];
let board: RenderedBoard | undefined;
export const [name, title, forms] = ["minesweeper", "Minesweeper", [form]];

const listed = (field: string) => field.split("_").filter(Boolean);
const cellsWith = (mark: string, rows: string[]) => [...rows.join("")].flatMap((at, i) => (at === mark ? i : []));
const level = () => (Object.hasOwn(LEVELS, fields.level) ? fields.level : FIELDS.level).split("x").map(Number);
const mineCount = () => (fields.position ? fields.mineCount || fields.total : `${board?.mineCount ?? level()[2]}`);
const rowsInView = () => marked(fields.flags, "F", listed(fields.position)[0] ? listed(fields.position) : board?.rows);

/** Puts a mark on the listed cells of some rows, where they are covered. */
function marked(field: string, mark: string, rows = range(level()[1]).map(() => ".".repeat(level()[0]))) {
  const cells = new Set(listed(field).map(Number));
  return rows.map((row, index) => row.replace(/[^\d*]/g, (_, at) => (cells.has(index * row.length + at) ? mark : ".")));
}

/** Asks the service for the board as it now stands. The mines are laid at the first touch, which is safe. */
async function look(api: Api, wantsHint = false): Promise<Shown> {
  if (!fields.opened && !fields.position) return {};
  if (fields.opened && !fields.mines) {
    const [first, [width, height, mineCount]] = [Number(listed(fields.opened)[0]), level()];
    const firstClick = { row: Math.floor(first / width), column: first % width };
    const made = await api.json("minesweeper/generate", {}, { width, height, mineCount, firstClick, noGuess: true });
    if (!made.boards[0]) return { says: made.text, notes: made.notes };
    form.set({ mines: cellsWith("*", made.boards[0].mines).join("_") });
  }
  if (fields.opened) {
    const boards = [{ mines: marked(fields.mines, "*"), touched: marked(fields.opened, "x") }];
    [board] = (await api.json("minesweeper/render", {}, { boards, reveal: "flood" })).boards;
    if (board.status !== "playing") return { says: ENDS[board.status], wrong: board.exploded ? [board.exploded] : [] };
  }
  const [query, rows] = [{ mineCount: mineCount() }, rowsInView()];
  const chances = fields.heat ? await api.json("minesweeper/analyze", query, { rows }) : undefined;
  const advice = wantsHint ? await api.json("minesweeper/explain", query, { rows, print: "hint" }) : undefined;
  const { reason, notes } = advice ?? chances ?? {};
  const says = reason?.detail ?? advice?.hint?.detail ?? advice?.text ?? (chances?.probabilities[0] && HEAT);
  return { says, hint: advice?.hint, wrong: reason?.cells ?? advice?.mistakes, chances, notes };
}

function play(changes: Partial<typeof FIELDS>): void {
  form.set(changes);
  form.run(look);
}

export function resume(changes = {}): void {
  board = undefined;
  play(changes);
}

function touch(index: number, isFlag: boolean): void {
  const [mark, others] = [rowsInView().join("")[index], listed(fields.flags).filter((flag) => flag !== `${index}`)];
  const flags = (mark === "F" ? others : [...others, index]).join("_");
  if (!/[.F]/.test(mark) || (board && board.status !== "playing")) return;
  if (isFlag || fields.flagging || fields.position) play({ flags });
  else if (mark !== "F") play({ opened: [...listed(fields.opened), index].join("_") });
}

async function read(api: Api): Promise<Shown> {
  const { rows, mineCount, notes } = await api.json(
    "minesweeper/explain",
    { mineCount: fields.mineCount },
    fields.input,
  );
  form.set({
    ...NO_GAME,
    position: rows.join("_"),
    flags: cellsWith("F", rows).join("_"),
    total: fields.mineCount ? "" : `${mineCount ?? ""}`,
  });
  board = undefined;
  return { ...(await look(api, true)), notes };
}

export function Page() {
  const { flagging, heat, position, opened } = fields;
  const [rows, { says, hint, wrong, chances } = {}] = [rowsInView(), form.result];
  const lights = { proof: hint?.digits, mined: hint?.mines, target: hint ? [hint] : [], wrong };
  return (
    <>
      <section aria-label="The game">
        <div class="row" onChange={() => resume(NO_GAME)}>
          <Field name="level" label="Level" choices={LEVELS} />
          <Button label="New game" act={() => resume(NO_GAME)} />
        </div>
        <Board label="Board" rows={rows} lights={lights} chances={chances} touch={touch} />
        <p class="quiet">{`Mines: ${mineCount() || "not given"} · Flags: ${cellsWith("F", rows).length}`}</p>
        <div class="row">
          <Button label="Flag" pressed={!!flagging} act={() => form.set({ flagging: flagging ? "" : "on" })} />
          <Button label="Chances" pressed={!!heat} act={() => play({ heat: heat ? "" : "on" })} />
          <Action label="Hint" main disabled={!opened && !position} work={(api) => look(api, true)} />
        </div>
      </section>
      <Outcome form={form} title="Next move" says={says ?? (position ? "Flag a cell, or take a hint." : HELP)} />
      <section aria-label="Pasting" onInput={() => play({})}>
        <Field name="input" label="Or paste a position" file example={"01..\n12..\n...."} />
        <div class="row">
          <Field name="mineCount" label="Mines in all" example="If known" />
          <Action label="Read the position" work={read} />
        </div>
      </section>
    </>
  );
}
