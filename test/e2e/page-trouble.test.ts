import { afterAll, describe, expect, test } from "vitest";
import { generateMagicSquares } from "../../src/index.js";
import { launchChromium, PHONE, savedBy, visit } from "../support/browser.js";
import { GAMES, GAMES_RENDERED } from "../support/samples.js";
import { listen } from "../support/server.js";

const service = await listen();
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  await service.close();
});

const at = (hash, device) => visit(browser, `${service.url}/#${hash}`, device);
const PUZZLE = "square?grid=8|_5|4__2";
const [CLUES, SOLVED] = ["8 ? ?\n? 5 ?\n4 ? 2\n", "8 1 6\n3 5 7\n4 9 2\n"];
const ANSWERS = "Each name, then its squares";

/** What a screen reader gives as a control's description, once the control is marked as invalid. */
const complaintAt = (control) =>
  control
    .and(control.page().locator("[aria-invalid=true]"))
    .evaluate((element) => document.getElementById(element.getAttribute("aria-describedby")).textContent);

/** Keeps the next request to a route waiting, until the page gives it up. */
async function holdNext(page, route) {
  await page.route(route, () => {}, { times: 1 });
  return { sent: page.waitForRequest(route), givenUp: page.waitForEvent("requestfailed") };
}

describe("an error stands, in the service's words,", () => {
  test("beside its cell, until that is mended", async () => {
    const { page, cell, press, lit } = await at(PUZZLE);
    await cell(2, 3).fill("7x");
    await press("Solve");
    await page.getByText(/^Row 2, column 3: Expected a number.* got "7x"/).waitFor();
    expect([await lit("wrong"), await cell(2, 3).getAttribute("aria-invalid")]).toEqual([["2,3"], "true"]);
    await cell(2, 3).fill("7");
    await expect.poll(() => lit("wrong")).toEqual([]);
  });

  test("beside its option", async () => {
    const { field, press } = await at(`${PUZZLE}&sum=lots`);
    await press("Solve");
    expect(await complaintAt(field("Magic sum"))).toMatch(/Expected a number, got "lots"/);
  });

  test.each([
    [
      "a judge's file",
      "judge",
      "The input file",
      "Show the boards",
      "3\n*..\n..\n",
      /^Line 3: +\.\.Row 2 .* has 2 cells/,
    ],
    ["a position", "minesweeper", "Or paste a position", "Read the position", "01..\n1..\n....\n", /^Line 2: +1\.\.\w/],
    ["a class's answers", "class-set", ANSWERS, "Mark", "Ann\n8 1 6\n3 5 7x\n4 9 2\n", /^Line 3: +3 5 7x.*"7x"/],
  ])("beside its line of %s", async (_text, view, label, action, text, complaint) => {
    const { field, press } = await at(view, PHONE);
    await field(label).fill(text);
    await press(action);
    expect(await complaintAt(field(label))).toMatch(complaint);
  });
});

test.each([
  ["one number stays in its cell", "12\r\n", "12 ? ?\n? ? ?\n? ? ?\n"],
  ["a spreadsheet with two clues fills the grid", "8\t\t\n\t5\t\n\t\t\n", "8 ? ?\n? 5 ?\n? ? ?\n"],
])("pasted into a cell, %s", async (_what, text, shown) => {
  const { page, cell, square } = await at("");
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await cell(1, 1).press("ControlOrMeta+v");
  await expect.poll(square).toBe(shown);
});

test("a square with no solution says why, and marks the cells", async () => {
  const { press, hears, lit } = await at("square?grid=1__1&numbers=1-9");
  await press("Solve");
  await hears(/\b1\b.*(twice|once)/);
  expect(await lit("wrong")).toEqual(["1,1", "1,3"]);
});

test("long work shows progress and can be cancelled", async () => {
  const { page, press, hears, square } = await at(PUZZLE);
  const { givenUp } = await holdNext(page, /solve/);
  await press("Solve");
  await page.getByRole("progressbar").waitFor();
  await press("Cancel");
  await givenUp;
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await hears("Type or paste");
  expect(await square()).toBe(CLUES);
});

test.each([
  ["a newer request", ({ press }) => press("Hint"), "row 3, column 2 is", CLUES],
  ["a change to the puzzle", ({ cell }) => cell(1, 1).fill("6"), "Type or paste", CLUES.replace("8", "6")],
])("a late reply is given up for %s", async (_newer, act, words, shown) => {
  const user = await at(PUZZLE);
  const { sent, givenUp } = await holdNext(user.page, /solve/);
  await Promise.all([sent, user.press("Solve")]);
  await act(user);
  expect((await givenUp).url()).toContain("solve");
  await user.hears(words);
  expect(await user.square()).toBe(shown);
});

test.each([
  ["a lost connection", (route) => route.abort(), "could not be reached"],
  ["a 503", (route) => route.fulfill({ status: 503, json: { detail: "It is busy.", errors: [] } }), "It is busy."],
  ["a gateway's own error", (route) => route.fulfill({ status: 502, body: "<h1>Bad</h1>" }), "answered 502"],
])("%s loses nothing typed, and the work can be tried again", async (_trouble, fail, words) => {
  const { page, cell, press, hears, square } = await at(PUZZLE);
  await cell(1, 2).fill("1");
  await page.route(/solve/, fail, { times: 1 });
  await press("Solve");
  await hears(words);
  expect(await square()).toBe(CLUES.replace("?", "1"));
  await press("Try again");
  await hears("Solved.");
  expect(await square()).toBe(SOLVED);
});

describe("the address", () => {
  test("shares a square with its entries and its rules", async () => {
    const { page, field, cell, press } = await at(PUZZLE);
    await press("Type answers");
    await cell(1, 2).fill("1/2");
    await field("Numbers").fill("any");
    await page.waitForURL(/numbers=any/);
    const friend = await visit(browser, page.url());
    expect([await friend.square(), await friend.field("Numbers").inputValue()]).toEqual([
      CLUES.replace("?", "1/2"),
      "any",
    ]);
    expect([await friend.cell(1, 1).isEditable(), await friend.cell(1, 2).isEditable()]).toEqual([false, true]);
  });

  test("shares a game as it stands", async () => {
    const { page, cell } = await at("minesweeper?level=16x16x40");
    const tiles = (tab) => tab.locator(".tile").allTextContents();
    await cell(8, 8).click();
    await page.getByLabel("Row 8, column 8: 0").waitFor();
    await page.locator(".covered").first().click({ button: "right" });
    await page.waitForURL(/flags=/);
    const friend = await visit(browser, page.url());
    await friend.page.getByLabel("Row 8, column 8: 0").waitFor();
    expect(await tiles(friend.page)).toEqual(await tiles(page));
  });

  test("leaves out pupils' names and long files, which a reload keeps all the same", async () => {
    const { page, field, open, hears } = await at("class-set");
    await field(ANSWERS).fill("Ann\n8 1 6");
    await field("Set number (seed)").fill("12");
    await page.waitForURL(/#class-set\?seed=12$/);
    await page.getByRole("link", { name: "Judge" }).click();
    await open("The input file", Buffer.from(GAMES.repeat(500)));
    await page.waitForFunction(() => JSON.stringify(history.state).length > 20_000);
    expect(page.url()).toBe(`${service.url}/#judge`);
    await page.reload();
    await hears("Boards: 1000; the first 30 are drawn.");
    await page.goBack();
    expect(await field(ANSWERS).inputValue()).toBe("Ann\n8 1 6");
  });

  test("is not rewritten over a link that has just been followed", async () => {
    const { page, cell } = await at("");
    await page.waitForURL(/#square$/);
    // The page's next timer is made to fire between the change of address and its event.
    const followed = await page.evaluateHandle(() => {
      const { setTimeout } = window;
      const { promise, resolve } = Promise.withResolvers();
      window.setTimeout = (work, ms) => {
        if (ms !== 200) return setTimeout(work, ms);
        window.setTimeout = setTimeout;
        location.hash = "#judge";
        work();
        resolve(location.hash);
      };
      return { promise };
    });
    await cell(1, 1).fill("8");
    expect(await followed.evaluate(({ promise }) => promise)).toBe("#judge");
    await page.locator("[aria-current=page]", { hasText: "Judge" }).waitFor();
  });

  test.each([
    ["square?order=9999&grid=%&__proto__=1", "Type or paste"],
    ["minesweeper?level=constructor&opened=x_-4&flags=9999", "firstClick"],
    ["minesweeper?position=_", "Flag a cell"],
    ["nowhere", "Type or paste"],
  ])("may be garbled, as in %s", async (hash, words) => {
    const { page, hears } = await at(hash);
    await hears(words);
    expect(await page.locator("td > *").count()).toBeLessThanOrEqual(81);
  });
});

describe("by keyboard alone,", () => {
  /** Presses Tab until the control has the focus. */
  async function reach(control) {
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await control.page().keyboard.press("Tab");
    }
    throw new Error(`The Tab key does not reach ${control}.`);
  }
  const keys = async ({ keyboard }, names) => {
    for (const name of names.split(" ")) await keyboard.press(name);
  };

  test("a square is typed and solved", async () => {
    const { page, cell, button, hears, square } = await at("");
    await reach(cell(1, 1));
    await keys(page, "8 ArrowDown ArrowRight 5 ArrowDown ArrowDown ArrowLeft ArrowLeft 4 Tab Tab 2");
    expect(await square()).toBe(CLUES);
    await reach(button("Solve"));
    await keys(page, "Enter");
    await hears("Solved.");
  });

  test("a game is played, and its board is one stop", async () => {
    const { page, cell, hears } = await at("minesweeper?mines=1_2&opened=0");
    await page.getByLabel("Row 1, column 1: 1").waitFor();
    await reach(cell(1, 1));
    await keys(page, "ArrowRight f ArrowDown Enter");
    await page.getByLabel("Row 2, column 2: 2").waitFor();
    await page.getByLabel("Row 1, column 2: flag").waitFor();
    await keys(page, "Tab Tab Tab Enter");
    await hears(/^Open row/);
  });

  test("a file is chosen", async () => {
    const { page, field } = await at("judge");
    const chooser = page.waitForEvent("filechooser");
    await reach(field("Open a file: The input file"));
    await keys(page, "Space");
    await (await chooser).setFiles({ name: "test.in", mimeType: "text/plain", buffer: Buffer.from(GAMES) });
    await expect.poll(() => field("The input file").inputValue()).toBe(GAMES);
  });
});

test("an output that starts with a byte-order mark is judged with it", async () => {
  const { field, open, press, hears } = await at(`judge?input=${encodeURIComponent(GAMES)}`);
  await open("Your program's output", Buffer.from(`\ufeff${GAMES_RENDERED}`));
  await expect.poll(() => field("Your program's output").inputValue()).toContain(GAMES_RENDERED);
  await press("Judge my output");
  await hears("Wrong Answer");
});

test("markup in a name stays text", async () => {
  const { page, field, press, hears } = await at("class-set");
  const name = "<b>Ann</b> &amp; <img src=x>";
  await field(ANSWERS).fill(`${name}\n${SOLVED}`);
  await field("Mark as").selectOption("Any squares");
  await press("Mark");
  await hears("1 of 1 right.");
  expect(await page.locator("li h3").innerText()).toBe(`${name}: 1 of 1 right`);
  expect(await page.locator("b, img[src=x]").count()).toBe(0);
});

test.each(["square", "minesweeper", "class-set", "judge"])("every control of the view %s has a name", async (view) => {
  const { page } = await at(view);
  const tree = await page.locator("body").ariaSnapshot();
  expect(tree).toMatch(/textbox "/);
  expect(tree.match(/- (textbox|combobox|button|link|table|region)(?! ").*/g)).toBeNull();
});

test("the grid and its buttons stay where they are, whatever the reply", async () => {
  const { page, cell, button, press, hears } = await at(PUZZLE, PHONE);
  const place = () => button("Solve").evaluate((element) => element.getBoundingClientRect().top + scrollY);
  const before = await place();
  await press("Working");
  await hears("Choose a step");
  expect(await place()).toBe(before);
  await cell(1, 2).fill("1x");
  await press("Solve");
  await page.getByText(/got "1x"\.$/).waitFor();
  expect(await place()).toBe(before);
});

test("the colours follow the system's, light or dark", async () => {
  const { page } = await at("");
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const colours = await page
      .locator("section")
      .first()
      .evaluate((card) => {
        const { color, backgroundColor } = getComputedStyle(card);
        return [color, backgroundColor];
      });
    return colours.map((colour) => (/\d+/.exec(colour)[0] > 128 ? "light" : "dark"));
  };
  expect([...(await brightness("light")), ...(await brightness("dark"))]).toEqual(["dark", "light", "light", "dark"]);
});

test("a whole class is marked against its own sheets, in whatever order they come back", async () => {
  const { field, press, hears } = await at("class-set?order=4&sheets=2&perSheet=1&seed=7");
  const [first, second] = generateMagicSquares({ order: 4, count: 2, seed: 7, print: "solutions" }).text.split("\n\n");
  await field(ANSWERS).fill(`Ann\n${second}\nBen\n${first}`);
  await press("Mark");
  await hears("2 of 2 right.");
});

test("a look at another view ends no download, and takes no marks away", async () => {
  const { page, field, press, hears } = await at("class-set?sheets=1&seed=7");
  await field(ANSWERS).fill(`Ann\n${SOLVED}`);
  await field("Mark as").selectOption("Any squares");
  await press("Mark");
  await hears("1 of 1 right.");
  await hears("The first sheet");
  const held = new Promise((resolve) => page.route(/count=6/, resolve, { times: 1 }));
  await press("Download the PDF");
  const route = await held;
  for (const name of ["Judge", "Class set"]) {
    await page.getByRole("link", { name }).click();
    await page.locator("[aria-current=page]", { hasText: name }).waitFor();
  }
  expect((await savedBy(page, () => route.continue()))[0]).toBe("class-set-7.pdf");
  await hears("1 of 1 right.");
});

test.each(["ten", "1.5", ""])("%j is refused as a number of sheets, beside its field", async (sheets) => {
  const { field, press } = await at("class-set");
  await field("Sheets").fill(sheets);
  await press("Download the PDF");
  expect(await complaintAt(field("Sheets"))).toMatch(/number of sheets/);
});

describe("a pasted puzzle", () => {
  async function paste({ field, press, hears }, text) {
    await field("Or paste a puzzle, with its words").fill(text);
    await press("Read the puzzle");
    await hears("The puzzle is in the grid.");
  }
  async function solved({ press, hears, square }) {
    await press("Solve");
    await hears("Solved.");
    return square();
  }
  const [HOMEWORK, ANSWER] = ["9 ? ?\n? ? ?\n7 ? ?", "9 8 13\n14 10 6\n7 12 11\n"];

  test("keeps a sum that was typed before it, but not that of the puzzle before", async () => {
    const user = await at("");
    await user.field("Magic sum").fill("30");
    await paste(user, HOMEWORK);
    expect(await solved(user)).toBe(ANSWER);
    await paste(user, CLUES);
    expect(await solved(user)).toBe(SOLVED);
  });

  test("is read afresh with a sum that is typed after it", async () => {
    const user = await at("");
    await paste(user, "4 ? ?\n? ? ?\n8 ? ?");
    await user.field("Magic sum").fill("21");
    expect(await solved(user)).toBe("4 11 6\n9 7 5\n8 3 10\n");
  });

  test("is held to the numbers in its words, where they leave no solution", async () => {
    const user = await at("");
    await paste(user, `Use the numbers 1 to 9.\n${ANSWER}`);
    await user.press("Solve");
    await user.hears("is not a whole number from 1 to 9");
  });

  test("is of the kind that its words name, which the next puzzle does not inherit", async () => {
    const user = await at("");
    await paste(user, "Complete the semi-magic square.\n1 5 9\n6 7 ?\n? ? ?");
    expect(await solved(user)).toBe("1 5 9\n6 7 2\n8 3 4\n");
    await paste(user, CLUES);
    expect(await user.field("Kind").inputValue()).toBe("magic");
  });

  test("may repeat numbers if its words say so", async () => {
    const user = await at("");
    await paste(user, "Use the numbers 1 to 20. Numbers may repeat.\n5 5 5\n? ? ?\n? ? ?");
    expect(await solved(user)).toBe("5 5 5\n".repeat(3));
  });
});

test("a hint is given although time ran out on the steps after it", async () => {
  const { page, press, hears } = await at(PUZZLE);
  await page.route(/explain/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), status: "timeout" } }),
  );
  await press("Hint");
  await hears("row 3, column 2 is");
  await press("Working");
  await hears("Time ran out");
});

test("the chances follow the number of mines as it is typed and taken away", async () => {
  const { page, field, press, hears } = await at("minesweeper?heat=on");
  await field("Or paste a position").fill("1.1..1...");
  await field("Mines in all").fill("2");
  await press("Read the position");
  await hears("Open row 1");
  await field("Mines in all").fill("3");
  await hears("chance of a mine");
  await field("Mines in all").fill("");
  await page.getByText("Mines: not given").waitFor();
  await page.getByText("there are no chances").waitFor();
  expect(await page.getByRole("status").innerText()).not.toContain("chance");
});

test("a lost game still says so after a position is typed below it", async () => {
  const { field, hears } = await at("minesweeper?mines=1_2&opened=0_1");
  await hears("The game is lost.");
  await field("Or paste a position").fill("1.");
  await hears("The game is lost.");
});
