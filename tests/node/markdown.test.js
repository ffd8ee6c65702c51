// `takeaway markdown`, the plug-ins, and the lesson that is made with them.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import test from "node:test";
import markdownIt from "markdown-it";
import { remark } from "remark";
import markdownItTakeaway from "takeaway-games/markdown-it";
import remarkTakeaway from "takeaway-games/remark";
import { picture } from "takeaway-games/render";
import { importSource } from "../../scripts/source.js";
import { takeaway } from "../support/command.js";
import { project } from "../support/workshop.js";

const { Post, imageMarkup } = await importSource("node/markdown/post.ts", "picture/image-markup.ts");

const fence = (...lines) => ["```takeaway", ...lines, "```\n"].join("\n");
const LINE = fence("show: line");
const converted = (text) => {
  const post = new Post(text);
  return post.withImages(post.figures.map(() => "![](p)"));
};
const imagesIn = (text) =>
  markdownIt()
    .parse(text, {})
    .flatMap(({ children }) => children?.filter(({ type }) => type === "image") ?? []);
const linksIn = (file) => imagesIn(fs.readFileSync(file, "utf8")).map((image) => image.attrGet("src"));

test("a fence becomes an image, with a blank line only where it touched other text", () => {
  for (const [before, after] of [
    ["a  \n\n```takeaway\nn: 7\n```\n\n\n*\tb", "a  \n\n![](p)\n\n\n*\tb"],
    ["\ufeff~~~ Takeaway\r\n~~~\r\nb 😀\n\r\n```takeaway\r\n```", "\ufeff![](p)\r\n\r\nb 😀\n\r\n![](p)"],
    ["a\r```takeaway\r```\r---\r", "a\r\r![](p)\r\r---\r"],
    ["```takeaway\n```\n```takeaway\n```\n", "![](p)\n\n![](p)\n"],
    ["> a\n> ```takeaway\n> n: 7\n> ```\nb\n", "> a\n>\n> ![](p)\n>\nb\n"],
    ["1. ```takeaway\n   ```\n2. a\n   ```takeaway\n   ```\n3. b\n", "1. ![](p)\n2. a\n\n   ![](p)\n3. b\n"],
    ["> - ```takeaway\n>   ```\n>   b\n", "> - ![](p)\n>\n>   b\n"],
    ["-\ta\n\n\t```takeaway\n\tn: 7\n\t```\n", "-\ta\n\n\t![](p)\n"],
    ["> ```takeaway\n> n: 7\nb\n", "> ![](p)\n>\nb\n"],
    ["```takeaway\nn: 7\n\n", "![](p)\n\n"],
    ["---\na: b\n---\n```takeaway\n```\n", "---\na: b\n---\n![](p)\n"],
    ["---\n\n```takeaway\n```\n\n---\n", "---\n\n![](p)\n\n---\n"],
  ])
    assert.equal(converted(before), after);
});

test("a fence that is only shown is left alone", () => {
  for (const text of [
    `\`\`\`\`markdown\n${LINE}\`\`\`\`\n`,
    `<!--\n\n${LINE}\n-->\n`,
    `---\nexample: |\n  \`\`\`takeaway\n  \`\`\`\n---\n`,
    `\ufeff+++\r\nexample = """\r\n${LINE}"""\r\n+++`,
    "    ```takeaway\n    ```\n",
    "```takeaways\n```\n",
  ])
    assert.equal(converted(text), text);
});

test("no neighbour of a fence changes its meaning when the fence becomes an image", () => {
  const blocks = ["", "a", "# a", "a\n===", "---", "- a", "2. a", "> a", "a|b\n-|-", "[a]: b", "~~~\n~~~"];
  const parser = markdownIt();
  const html = (text) =>
    parser.render(text).replace(/<pre><code class="language-takeaway">.*?<\/pre>/s, '<p><img src="p" alt=""></p>');
  for (const margin of ["", "> "])
    for (const before of blocks)
      for (const after of [...blocks, "    a", "==="]) {
        const text = `x\n\n${before}\n${LINE}${after}`.replace(/^/gm, margin);
        assert.equal(html(converted(text)), html(text), text);
      }
});

test("alternative text stays text", () => {
  const alt = "](x) *a* _b_ `c` <i> &amp; ![d] \\ ~~e~~ {{ f }} $g$ |";
  const [paragraph] = remark().parse(imageMarkup(`${alt}\n\n# h`, "p")).children;
  assert.deepEqual(
    paragraph.children.map((image) => [image.alt, image.url]),
    [[`${alt} # h`, "p"]],
  );
});

test("the command links to each picture, with its text, whatever the paths hold", async (t) => {
  const gif = fence("n: 2", "show: stage", "width: 320", "autoplay");
  const folder = project(t, {
    "post.md": [
      LINE,
      gif,
      gif.replace("n: 2", "n: 2\nformat: png"),
      fence("show: line", "format: SVG", "alt: Mine"),
    ].join(""),
  });
  const { status, stderr } = await takeaway(folder, [
    "markdown",
    "post.md",
    "-o",
    "a b/(1) [é]#.md",
    "--folder",
    "50% (x",
  ]);
  assert.equal(status, 0, stderr);
  const images = imagesIn(fs.readFileSync(join(folder, "a b/(1) [é]#.md"), "utf8"));
  const files = images.map((image) => fs.readFileSync(join(folder, "a b", decodeURIComponent(image.attrGet("src")))));
  const expected = await picture({ show: "line" }, { format: "png" });
  assert.deepEqual(files[0], Buffer.from(expected.data));
  assert.deepEqual(
    files.map((bytes) => /PNG|GIF|svg/.exec(bytes.toString("latin1"))[0]),
    ["PNG", "GIF", "PNG", "svg"],
  );
  assert.deepEqual([images[0].content, images[3].content], [expected.alt, "Mine"]);
});

test("a figure has one file however it is spelt, and flags go to the figures that do not say", async (t) => {
  const spellings = [
    ["n: 5", "show: line,rule", "misere: true", "hide-answer: false", "theme: dark"],
    ["# A comment", "", "  Misere", 'N = "5"', "hideAnswer: No", "show: [line, 'rule']"],
    ["misere:", "n：5", "hide_answer: OFF", "show:“line,rule”  ", "alt: Another text"],
    ["n: 5", "show: line,rule", "misere: true", "hide-answer: false", "theme: light"],
  ];
  const folder = project(t, { "post.md": spellings.map((lines) => fence(...lines)).join("") });
  await takeaway(folder, "markdown post.md -o out.md --format svg --theme dark --base-url https://example.com/a");
  const links = linksIn(join(folder, "out.md"));
  assert.deepEqual(
    links.map((link) => links.indexOf(link)),
    [0, 0, 0, 3],
  );
  assert.match(links[0], /^https:\/\/example.com\/a\/out-\w+.svg$/);
});

test("names in brackets of their own are not read as a list", async (t) => {
  const folder = project(t, { "post.md": fence("show: caption", "players: [Ann],[Ben]") });
  await takeaway(folder, "markdown post.md -o out.md --format svg");
  assert.match(fs.readFileSync(join(folder, linksIn(join(folder, "out.md"))[0]), "utf8"), /<title>\[Ann\] starts/);
});

test("a second run touches only what changed, and names what is left over", async (t) => {
  const folder = project(t, { "post.md": LINE + fence("n: 5", "show: line"), "out/post-mine.svg": "" });
  const run = async () => (await takeaway(folder, "markdown post.md -o out/post.md --format svg")).stderr;
  assert.equal(await run(), "out/post.md has 2 figures. 3 files changed.\n");
  const [kept, dropped] = linksIn(join(folder, "out/post.md")).map((name) => join("out", name));
  fs.utimesSync(join(folder, kept), 1, 1);
  assert.equal(await run(), "out/post.md has 2 figures. 0 files changed.\n");
  fs.writeFileSync(join(folder, "post.md"), fence("n: 6", "show: line") + LINE);
  assert.ok(
    (await run()).endsWith(`2 files changed.\nThe post no longer uses these, so you may delete them:\n  ${dropped}\n`),
  );
  assert.equal(fs.statSync(join(folder, kept)).mtimeMs, 1000);
  assert.equal(fs.readdirSync(join(folder, "out")).length, 5);
});

test("every bad figure is named by file and line, and nothing is written", async (t) => {
  const faults = [
    [["show: line", "n: seven apples"], /^post.md:6: /],
    [["shwo: line"], /^post.md:9: There is no attribute called “shwo”/],
    [["n 7"], /^post.md:12: “n 7” is not a name and a value/],
    [["autoplay: nope"], /^post.md:15: The value of autoplay must be true or false/],
    [["n: 1", "n: 2"], /^post.md:19: This figure has n twice/],
    [["show:", "  - line"], /^post.md:22: The value of show is missing/],
    [["format: jpeg"], /^post.md:26: The value of format must be png, gif, svg or html/],
    [["width: wide"], /^post.md:29: /],
  ];
  const post = `${LINE + faults.map(([lines]) => fence(...lines)).join("")}\`\`\`takeaway n=5\n\`\`\``;
  const folder = project(t, { "post.md": post, "out.md": "old" });
  const { status, stderr } = await takeaway(folder, "markdown post.md -o out.md --format svg");
  const messages = stderr.trimEnd().split("\n");
  assert.deepEqual([status, messages.length], [2, faults.length + 1]);
  for (const [index, [, message]] of faults.entries()) assert.match(messages[index], message);
  assert.match(messages.at(-1), /^post.md:31: “n=5” follows “takeaway”/);
  assert.deepEqual(fs.readdirSync(folder), ["out.md", "post.md"]);
  assert.equal(fs.readFileSync(join(folder, "out.md"), "utf8"), "old");
});

test("the command never overwrites or mangles its input, and leaves no picture if the post cannot be written", async (t) => {
  const folder = project(t, { "post.md": LINE, "latin.md": Buffer.from("café", "latin1"), "folder/keep": "" });
  fs.symlinkSync("post.md", join(folder, "soft.md"));
  fs.linkSync(join(folder, "post.md"), join(folder, "hard.md"));
  const before = fs.readdirSync(folder);
  const refusals = [
    ...["new/../post.md", "soft.md", "hard.md", "POST.md"].map((name) => [`post.md -o ${name}`, /would overwrite/]),
    ["post.md", /Name the file to write/],
    ["post.md -o folder", /Name the file to write/],
    ["post.md -o new/", /^Cannot write new\/: that names a folder/],
    ["post.md -o out.md --width wide", /^--width: [^\n]*\n$/],
    ["latin.md -o out.md", /latin.md: it is not UTF-8/],
  ];
  const refused = async ([words, message]) => {
    const { status, stderr } = await takeaway(folder, `markdown ${words} --format svg`);
    assert.equal(status, 2, words);
    assert.match(stderr, message);
  };
  await Promise.all(refusals.map(refused));
  assert.deepEqual(fs.readdirSync(folder), before);
  assert.equal(fs.readFileSync(join(folder, "post.md"), "utf8"), LINE);
});

test("the command replaces its own output, and nothing that a person wrote or edited", async (t) => {
  const folder = project(t, { "post.md": "One", "README.md": "mine\n", "out.md": "" });
  const read = (name) => fs.readFileSync(join(folder, name), "utf8");
  const write = (name, text) => fs.writeFileSync(join(folder, name), text);
  const run = (name) => takeaway(folder, `markdown post.md -o ${name} --format svg`);
  assert.equal((await run("out.md")).status, 0);
  assert.equal(markdownIt().render(read("out.md")), "<p>One</p>\n");

  write("post.md", LINE);
  const { status, stderr } = await run("README.md");
  assert.deepEqual([status, read("README.md"), fs.readdirSync(folder).length], [2, "mine\n", 3]);
  assert.match(stderr, /^README.md already has other text/);

  write("out.md", read("out.md").replaceAll("\n", "\r\n"));
  assert.equal((await run("out.md")).status, 0);
  const own = read("out.md");
  for (const edited of [`Mine\n${own}`, `${own}Mine\n`]) {
    write("out.md", edited);
    assert.match((await run("out.md")).stderr, /^out.md has been edited/);
    assert.equal(read("out.md"), edited);
  }
});

/** Each turns a text at a path into HTML. */
const HOSTS = {
  async remark(value, options, path) {
    const parser = Object.assign(markdownIt(), { validateLink: () => true });
    return parser.render(String(await remark().use(remarkTakeaway, options).process({ value, path })));
  },
  "markdown-it": async (text, options, path) =>
    markdownIt({ typographer: true }).use(markdownItTakeaway, options).render(text, { path }),
};

for (const [name, toHtml] of Object.entries(HOSTS)) {
  const withoutWidth = (html) => html.replace(/ width="\d+"/, "");

  test(`the ${name} plug-in puts a picture inside the page, or writes it to a folder`, async (t) => {
    const base64 = async (format) => Buffer.from((await picture({ show: "line" }, { format })).data).toString("base64");
    const text = `> ~~~takeaway\n> show: line\n> alt: *a* <b> -- c\n> ~~~\n\n~~~js\n~~~`;
    const page = (source) =>
      `<blockquote>\n<p><img src="${source}" alt="*a* &lt;b&gt; -- c"></p>\n</blockquote>\n<pre><code class="language-js"></code></pre>\n`;
    assert.equal(withoutWidth(await toHtml(text)), page(`data:image/png;base64,${await base64("png")}`));
    assert.equal(
      withoutWidth(await toHtml(text, { format: "svg" })),
      page(`data:image/svg+xml;base64,${await base64("svg")}`),
    );
    const folder = join(project(t), "figures");
    const html = await toHtml(text, { folder, baseUrl: "/my figures" });
    const [file] = fs.readdirSync(folder);
    assert.equal(withoutWidth(html), page(`/my%20figures/${file}`));
    assert.equal(fs.readFileSync(join(folder, file), "base64"), await base64("png"));
  });

  test(`the ${name} plug-in names a bad figure by file and line`, async () => {
    const text = `a\n\n${fence("show: line", "n: -1")}`;
    await assert.rejects(toHtml(text, {}, "post.md"), { message: /^post.md:5: “-1” is negative/ });
    await assert.rejects(toHtml(text), { message: /^Line 5: / });
    await assert.rejects(toHtml(LINE, { folder: "figures" }), { message: /both folder.* and baseUrl/ });
  });
}

test("a plug-in's picture keeps its width at a larger scale", () => {
  const html = markdownIt().use(markdownItTakeaway, { scale: 2, width: 320 }).render(LINE);
  const png = Buffer.from(/base64,([^"]+)/.exec(html)[1], "base64");
  assert.deepEqual([png.readUInt32BE(16), /width="(\d+)"/.exec(html)[1]], [640, "320"]);
});

test("a plug-in refuses an option that it does not know", () => {
  const parser = markdownIt().use(markdownItTakeaway, { theme: "dark" });
  assert.throws(() => parser.render(LINE), /no option called “theme”/);
});

const ODD = { n: "5", show: "stage caption", players: "{{x}} *a*,<b>`$&$`" };
const oddFence = (...more) => fence(...Object.entries(ODD).map((entry) => entry.join(": ")), ...more);
const live = async (attributes, options) => (await picture(attributes, { format: "html", ...options })).data;
/** Without the spellings that mean nothing to a browser. */
const plainly = (html) =>
  html
    .replace(/\n| data-search-exclude|(?<=<style>)<!-- | -->(?=<\/style>)/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test("--format html puts each figure in the post as one block, wherever its fence is, and writes no picture", async (t) => {
  const shapes = (figure) =>
    [
      `a\n${figure}*b*\n`,
      `> a\n> ${figure.replace(/\n(?=.)/g, "\n> ")}*b*\n`,
      // A loose list, since the blank line that ends a block of HTML would make a tight one loose.
      `- ${figure.replace(/\n/g, "\n  ")}*b*\n\n- c\n`,
    ].join("\n");
  const post = shapes(oddFence("autoplay")).replaceAll("\n", "\r\n");
  const folder = project(t, { "post.md": post });
  const { stderr } = await takeaway(folder, "markdown post.md -o out/post.md --format html");
  assert.equal(stderr, "out/post.md has 3 figures. 1 file changed.\n");
  const text = fs.readFileSync(join(folder, "out/post.md"), "utf8");
  assert.doesNotMatch(text, /[^\r]\n|\{[{%#]/);
  const expected = `<p>${await live({ ...ODD, autoplay: "true" })}</p>`;
  const parser = markdownIt({ html: true });
  assert.equal(plainly(parser.render(text)), plainly(parser.render(post).replace(/<pre>.*?<\/pre>/gs, () => expected)));
});

test("a fence chooses html for itself, with its own alt and width, beside pictures", async (t) => {
  const alts = ['"One" <b> *a*', "Two"];
  const fences = alts.map((alt) => fence("show: line", "format: HTML", "width: 320", `alt: ${alt}`));
  const folder = project(t, { "post.md": fences.join("") + LINE });
  await takeaway(folder, "markdown post.md -o out.md --format svg");
  const blocks = fs.readFileSync(join(folder, "out.md"), "utf8").split("\n\n");
  for (const [index, alt] of alts.entries())
    assert.equal(plainly(blocks[index]), plainly(`<p>${await live({ show: "line" }, { width: 320, alt })}</p>`));
  assert.match(blocks[2], /^!\[.*\.svg\)$/);
  assert.equal(fs.readdirSync(folder).length, 3);
});

test("the plug-ins give a live figure as HTML, and write no file for it", async (t) => {
  const options = { format: "html", folder: project(t), baseUrl: "/" };
  const expected = plainly(`<p>${await live(ODD)}</p>`);
  assert.equal(plainly(String(await remark().use(remarkTakeaway, options).process(oddFence()))), expected);
  assert.equal(plainly(markdownIt().use(markdownItTakeaway, options).render(oddFence())), expected);
  assert.deepEqual(fs.readdirSync(options.folder), []);
});

test("where a page becomes a component, the plug-ins hand it the figure as text", async () => {
  const html = await live(ODD);
  const parser = markdownIt().use(markdownItTakeaway, { format: "html" });
  const [, expression] = /^<p v-html="([^"]*)"><\/p>\n$/.exec(parser.render(oddFence(), { sfcBlocks: {} }));
  const characters = { quot: '"', lt: "<", gt: ">", amp: "&" };
  assert.equal(JSON.parse(expression.replace(/&(\w+);/g, (_, name) => characters[name])), html);

  const mdx = remark()
    .use(remarkTakeaway, { format: "html" })
    .use(function recmaJsx() {});
  const attributeFor = async (data) =>
    (await mdx.run(mdx.parse(oddFence()), { data })).children[0].children[0].attributes[0];
  const [react, astro] = [await attributeFor({}), await attributeFor({ astro: {} })];
  assert.deepEqual([react.name, JSON.parse(react.value.value)], ["dangerouslySetInnerHTML", { __html: html }]);
  assert.deepEqual([astro.name, astro.value], ["set:html", html]);
});
