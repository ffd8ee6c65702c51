// `takeaway solve`, `check`, `render` and `assets`, and the manners that they share.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";
import { check, solve } from "takeaway-games";
import { picture } from "takeaway-games/render";
import { root } from "../../scripts/shell.js";
import { importSource } from "../../scripts/source.js";
import { COMMAND, takeaway } from "../support/command.js";
import { FIGURES } from "../support/pictures.js";
import { project } from "../support/workshop.js";

const run = (words, input) => takeaway(root, words, input);

async function assertPrints(words, input, expected, status = 0) {
  const result = await run(words, input);
  assert.deepEqual([result.status, result.stderr], [status, ""]);
  assert[typeof expected === "string" ? "equal" : "match"](result.stdout, expected);
}

/** Each row is the arguments, the message and perhaps an input. */
async function assertRefusals(folder, rows) {
  const refused = async ([words, message, input]) => {
    const { status, stdout, stderr } = await takeaway(folder, words, input);
    assert.deepEqual([status, stdout], [2, ""], `${words}: ${stderr}`);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n +at /);
  };
  await Promise.all(rows.map(refused));
}

test("the command's help has examples and every attribute, and it knows its version", async () => {
  const { ATTRIBUTES } = await importSource("model/figure/attributes.ts");
  const { stdout } = await run("render --help");
  for (const name of ATTRIBUTES)
    assert.match(stdout, new RegExp(`--${name === "help" ? "no-help" : name}( <\\w+>)?  +\\S`));
  assert.match(stdout, /Examples:\n {2}takeaway render/);
  await assertPrints("--help", "", /solve.*check.*render.*markdown.*assets.*Examples:/s);
  await assertPrints("--version", "", `${JSON.parse(fs.readFileSync(join(root, "package.json"))).version}\n`);
});

test("a mistake on the command line is refused in terms of flags", () =>
  assertRefusals(root, [
    [[], /^Usage: takeaway/],
    ["slove 7", /Did you mean solve\?/],
    ["solve 7 --gmae nim", /Did you mean --game\?/],
    ["solve", /Give the number of stones/],
    ["solve -5", /“-5” is negative/],
    ["solve 7 --game sqare", /^--game: There is no game called “sqare”/],
    ["solve 7 --piles 1,2", /--piles for several, not both/],
    ["solve --game nim 3 4", /“3”, “4”. For several piles, write --piles/],
    ["solve --game nim --piles 3 4", /with commas, as in --piles 3,4/],
    ["solve 1e11 --json", /Without --json, it goes up to 1,000,000,000,000/],
    ["render --n 7 --show stage caption", /more than one n: “7”, “caption”. Put quotes/],
    ["solve 7 --misere=true", /^A switch takes no value. Give --misere alone/],
    ["render --autoplay false", /^A switch takes no value. Give --autoplay alone/],
    ["render --show stage --show line", /--show is given twice/],
  ]));

test("solve prints the winner and the line, and says where the line falls short", async () => {
  await assertPrints("solve --misere 1", "", "Bob wins with best play.\n1 → 0\n");
  await assertPrints(
    "solve 4 --opening 1",
    "",
    "Alice wins with best play.\n4 → 3 → 2 → 1 → 0\nAfter that opening, Bob wins this game.\n",
  );
  await assertPrints("solve --game 1 20,000", "", /^Bob.*\n20000 → 19999 .* → …\n.*past these 10,000 positions.\n$/s);
  await assertPrints("solve --game nim --piles 3,4,5", "", /\n\(3, 4, 5\) → \(1, 4, 5\) .*\n.*optimal length.\n$/);
});

test("solve --json and check --json print the functions' results", async () => {
  const untimed = ({ milliseconds: _, reused: __, ...rest }) => rest;
  const solved = JSON.parse((await run("solve --game divisor 1000 --json")).stdout);
  assert.deepEqual(untimed(solved), untimed(await solve({ game: "divisor", n: 1000 })));
  const { status, stdout } = await run("check --json --misere", "W W W");
  assert.deepEqual([status, JSON.parse(stdout)], [1, await check({ answers: "W W W", misere: true })]);
});

test("check reads a file or its input, and says what it did not read", async (t) => {
  const folder = project(t, { "dp.txt": "\ufeff0\r\n1\r\n0\r\n1\r\n1\r\n0\r\n" });
  const file = join(folder, "dp.txt");
  await assertPrints(["check", file, "--from", "0"], "", "No mistakes in 6 answers, for n = 0 to 5.\n");
  await assertPrints(
    ["check", file],
    "",
    /^If the first value is dp\[0\], all .* right.*--from 0.*n = 1.*known mistake/s,
    1,
  );
  await assertPrints("check", "1 1 1 1", /^The first wrong answer is at n = 2.*--from 0/s, 1);
  await assertPrints(
    "check",
    "\x1b[32mtrue\x1b[0m \x1b[31mfalse\x1b[0m",
    "No mistakes in 2 answers, for n = 1 to 2.\n",
  );
  await assertPrints(
    "check",
    "1 true\n2 false\n3 null\nTotal: 9\n",
    /^No mistakes in 2.*\nNot everything was checked.\nSkipped 1 cell.*\nNot read as answers: “Total: 9” \(line 4\).\n$/,
  );
  await assertPrints("check --of nim --answers 1,0,1,3", "", /\n {2}4 {2}3 ✗ +2\n/, 1);
});

test("check tests a guess, and fails one that is wrong only further on", async () => {
  await assertPrints("check --game 1,2,3 --guess n%4!=0", "", /^The guess holds for every n/);
  await assertPrints("check --game 1,2,3 --guess n!=4 --up-to 7", "", /fails at n = 8.\n.*Up to 7 it holds/, 1);
});

test("each doubt of check offers flags that settle it, and one of them finds the answers right", async () => {
  const doubts = [
    "SK CY SK SK",
    "1,,1,1,,1",
    "N",
    "n old new\n1 F T\n2 T F",
    "Case #1: true\nCase #2: false",
    "0 2 5 7",
  ];
  const settle = async (answers) => {
    const { status, stderr } = await run("check", answers);
    assert.equal(status, 2, answers);
    const ways = stderr.match(/(?<=^ {2})--.*?(?= if |$)/gm).map((way) => way.replaceAll("''", "").split(" "));
    const statuses = await Promise.all(ways.map(async (way) => (await run(["check", ...way], answers)).status));
    assert.deepEqual([statuses.includes(0), statuses.includes(2)], [true, false], answers);
  };
  await Promise.all(doubts.map(settle));
});

test("check refuses input that it cannot read, and flags that do not go together", () =>
  assertRefusals(root, [
    ["check", /There are no answers here/],
    ["check missing.txt", /^Cannot read missing.txt: no such file or directory.\n$/],
    ["check", /standard input: it is not UTF-8/, Buffer.from("\ufefftrue", "utf16le")],
    ["check", /Line 3, “Segmentation fault”/, "true\nfalse\nSegmentation fault"],
    ["check --up-to 5", /^--up-to: It goes with --guess/, "true"],
    ["check --guess n>1 --from 0", /--from does not go with it/],
    ["check README.md --guess n>1", /only one thing to check/],
  ]));

test("render gives the function's bytes, to a file or a pipe, and the alternative text beside them", async (t) => {
  const folder = project(t);
  const attributes = { n: 5, show: "line", misere: true, help: false };
  const flags = "render --misere 5 --show line --no-help --width 320";
  const png = await picture(attributes, { format: "png", width: 320, scale: 2 });
  const written = await takeaway(folder, `${flags} --scale 2 -o new/A.PNG`);
  assert.deepEqual([written.status, written.stdout, written.stderr], [0, "", `Alternative text: ${png.alt}\n`]);
  assert.deepEqual(fs.readFileSync(join(folder, "new/A.PNG")), Buffer.from(png.data));
  assert.deepEqual(fs.readdirSync(join(folder, "new")), ["A.PNG"]);
  assert.deepEqual((await takeaway(folder, `${flags} --scale 2 --format png`)).bytes, Buffer.from(png.data));
  assert.equal((await takeaway(folder, flags)).stdout, (await picture(attributes, { width: 320 })).data);
});

test("a refused render leaves the old file, and a link stays a link", async (t) => {
  const folder = project(t, { "old.svg": "old", "folder.svg/keep": "" });
  await assertRefusals(folder, [
    ["render -o old.svg --format png", /--format png does not go with a file that ends in .svg/],
    ["render -o old.jpg", /“old.jpg” gives no format/],
    ["render -o old.svg --show stgae", /^--show: There is no panel called “stgae”/],
    ["render -o old.svg --width wide", /^--width: /],
    ["render --format jpeg", /^--format: /],
    ["render --show line -o folder.svg", /^Cannot write folder.svg: /],
    ["render --show line -o old.svg/a.svg", /^Cannot write old.svg\/a.svg: /],
  ]);
  assert.deepEqual(fs.readdirSync(folder), ["folder.svg", "old.svg"]);
  assert.equal(fs.readFileSync(join(folder, "old.svg"), "utf8"), "old");
  fs.symlinkSync("old.svg", join(folder, "link.svg"));
  await takeaway(folder, "render --show line -o link.svg");
  assert.match(fs.readFileSync(join(folder, "old.svg"), "utf8"), /<svg/);
});

test("render and --inputs replace their own texts, and nobody else's", async (t) => {
  const figure = "<takeaway-game n=7></takeaway-game>";
  const files = { "README.md": "mine", "index.html": `${figure}mine${figure}`, "tests/02.in": "1\n7\n" };
  const folder = project(t, files);
  fs.symlinkSync("README.md", join(folder, "link.svg"));
  await assertRefusals(folder, [
    ["render --show code -o README.md", /^README.md already has other text/],
    ["render --show line -o link.svg", /^link.svg already has other text/],
    ["render --show line --format svg -o tests/02.in", /02.in already has other text/],
    ["render --show line -o index.html", /^index.html already has other text/],
    ["check --game deque --inputs tests", /02.in already has other text/],
  ]);
  for (const [name, text] of Object.entries(files)) assert.equal(fs.readFileSync(join(folder, name), "utf8"), text);
  for (const n of [7, 8])
    for (const words of [
      `render ${n} --show code -o a.md`,
      `render ${n} --show line -o a.html`,
      "check --game deque --inputs a",
    ])
      assert.equal((await takeaway(folder, words)).status, 0, words);
});

test("output that ends in a crash never passes, whatever its words", async () => {
  const right = "1 true\n2 false\n3 true\n";
  const endings = ["Bus error", "Ошибка сегментирования", "段错误 (核心已转储)", "Process finished with exit code 139"];
  await assertRefusals(root, [
    ...endings.map((ending) => ["check", /^Line 4, .* a crash/, `${right}${ending}\nme@box:~$ `]),
    ["check --game deque", /^Line 2, .* a crash/, "[1] 1\nSpeicherzugriffsfehler"],
  ]);
  for (const ending of ["Done", "me@box:~$ ", "Process finished with exit code 0\nPress ENTER to exit console."])
    await assertPrints("check", right + ending, /^No mistakes in 3/);
});

test("a position that could mean two things is refused, and each way to write it is solved", async () => {
  await assertRefusals(root, [
    [["solve", "--game", "nim", "--piles", "3 1 2 3"], /^--piles: The first number, 3, may only count/],
    ["solve --game nim --piles -", /may only count/, "3 1 2 3\n"],
    [["render", "--game", "deque", "--row", "4 4 5 1 3"], /^--row: The first number, 4/],
    ["solve --game deque", /^--row: The first number, 4/, "4 4 5 1 3\n"],
    ["solve --game nim 100,100", /\n {2}--n 100100\n {2}--piles 100,100\n$/],
    ["solve --game kayles 100,100", /one pile or several/],
    ["solve --game wythoff 100,200", /^For several piles, write --piles 100,200/],
    [["solve", "12 345"], /one pile or several/],
  ]);
  await assertPrints("solve --game nim --piles 3,1,2,3", "", /\n\(3, 1, 2, 3\) /);
  await assertPrints("solve --game nim --piles 100,100", "", /^Bob/);
  await assertPrints("solve --game nim 1,000", "", /\n1000 → 0/);
  await assertPrints("solve --game kayles 1000", "", /\n\(?1000\)? → [^(]+$/);
  await assertPrints("solve 100,100", "", /\n100100 → /);
});

test("a guess that names no side is told how it was read", async () => {
  const guess = (text) => ["check", "--game", "1,3,4", "--guess", text];
  await assertPrints(
    guess("n mod 7 is 0 or 2"),
    "",
    /^The formula was read as .* wins.*“loses when”.*holds for every n/s,
    1,
  );
  await assertPrints(guess("n mod 7 is 0 or 3"), "", /^The guess first fails.*“loses when”/s, 1);
  await assertPrints(guess("loses when n mod 7 is 0 or 2"), "", /^The guess holds for every n.*\n.*\n$/);
});

test("--inputs names the games that have input files", (t) =>
  assertRefusals(
    project(t),
    ["nim", "grundy"].map((game) => [`check --game ${game} --inputs x`, /^--inputs writes files only for/]),
  ));

test("a closed pipe stops the command quietly, and keeps its status", async () => {
  const child = spawn(process.execPath, [COMMAND, "check", "--answers", "false"]);
  child.stdout.destroy();
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "close")]), ["", [1, null]]);
});

test("the help names every panel that a picture can show", async () => {
  const { stdout } = await takeaway(undefined, "render --help");
  const listed = stdout.match(/--show .*?--computer/s)[0];
  for (const name of Object.keys(FIGURES)) assert.ok(listed.includes(name), name);
});

test("a file that will not move as asked says so, and a flag before its command is explained", async (t) => {
  for (const [words, note] of [
    ["render --show line --autoplay -o a.png", /^A PNG does not move/],
    ["render --show rule -o a.gif", /^This figure cannot move/],
    ["--game divisor solve 8", /Flags go after the command/],
  ])
    assert.match((await takeaway(project(t), words)).stderr, note);
});

test("render gives a live figure for --format html or a file of that ending, and no alternative text", async (t) => {
  const { data } = await picture({ n: "7", show: "line" }, { format: "html" });
  await assertPrints("render 7 --show line --format html", "", data);
  const folder = project(t);
  const { status, stderr } = await takeaway(folder, "render 7 --show line -o figure.html");
  assert.deepEqual([status, stderr, fs.readFileSync(join(folder, "figure.html"), "utf8")], [0, "", data]);
});

const LIGHT = join(root, "dist/light");
const filesIn = (folder) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "base64")]));

test("assets copies the light build, prints its script line, and changes nothing the second time", async (t) => {
  const folder = project(t);
  const copy = () => takeaway(folder, ["assets", 'public/my "games"/']);
  const { status, stdout, stderr } = await copy();
  assert.deepEqual([status, stdout], [0, '<script type="module" src="/my%20%22games%22/takeaway.js"></script>\n']);
  assert.ok(stderr.includes(` ${fs.readdirSync(LIGHT).length} files changed.`), stderr);
  assert.deepEqual(filesIn(join(folder, 'public/my "games"')), filesIn(LIGHT));
  assert.match((await copy()).stderr, /^[^\n]* 0 files changed.\nAdd this to your pages/);
});

test("assets replaces older copies, and names the leftovers of each by one pattern", async (t) => {
  const stampedWith = (stamp) => fs.readdirSync(LIGHT).map((name) => name.replace(/(?<=-)\w{8}(?=\.)/, stamp));
  const names = [...stampedWith("0123ABCD"), ...stampedWith("4567ABCD"), "mine.js", "app-ABCD2345.js"];
  const folder = project(t, Object.fromEntries(names.map((name) => [`t/${name}`, "old"])));
  const { stderr } = await takeaway(folder, "assets t");
  assert.match(stderr, /^t has .*\n.*you may delete [\w ]+: t\/\*-0123ABCD\.\* t\/\*-4567ABCD\.\*\nAdd this.*\n$/);
  assert.deepEqual(filesIn(join(folder, "t")), {
    ...Object.fromEntries(names.map((name) => [name, btoa("old")])),
    ...filesIn(LIGHT),
  });
});

test("assets refuses what is no folder, and overwrites no file of the site's own", async (t) => {
  const folder = project(t, {
    file: "",
    "one/takeaway.js": "one file",
    "two/licences.txt": "ours",
    "public/index.html": "",
  });
  const before = fs.readdirSync(folder, { recursive: true });
  await assertRefusals(folder, [
    ["assets", /missing required argument 'folder'/],
    [["assets", ""], /^Name the folder/],
    ["assets a b", /too many arguments/],
    ["assets file", /^Cannot copy into file: not a directory/],
    ["assets file/inner", /^Cannot write file\/inner\/.*: not a directory/],
    ["assets one", /^one\/takeaway.js is not from an earlier copy.* such as one\/takeaway\./],
    ["assets public", /^public\/index.html is not from an earlier copy.* such as public\/takeaway\./],
    ["assets two", /^two\/licences.txt is not from an earlier copy/],
  ]);
  assert.deepEqual(fs.readdirSync(folder, { recursive: true }), before);
});
