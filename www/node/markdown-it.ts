// The markdown-it plug-in. markdown-it cannot wait for a promise, so the pictures are drawn in a thread.

import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { createSyncFn } from "synckit";
import { isFigure } from "./markdown/fence.js";
import type { MarkdownOptions } from "./markdown/interface.js";
import type { figureTags, ImageTag } from "./markdown/plugin.js";

export type { MarkdownOptions };

/** VitePress gives the file as `path`, and Eleventy as `page.inputPath`. */
interface HostEnvironment {
  path?: string;
  page?: { inputPath?: string };
  /** There where the page becomes a Vue component, as in VitePress. */
  sfcBlocks?: object;
}

/** Tokens, since markdown-it would refuse the text of an SVG's `data:` link. */
function paragraphWith({ src, alt, width }: ImageTag, { level, map }: Token, { Token }: StateCore): Token[] {
  const token = (type: string, tag: string, nesting: -1 | 0 | 1, fields: Partial<Token>): Token =>
    Object.assign(new Token(type, tag, nesting), fields);
  const image = token("image", "img", 0, {
    attrs: Object.entries({ src, alt: "", width: String(width) }),
    content: alt,
    children: [token("text", "", 0, { content: alt })],
  });
  return [
    token("paragraph_open", "p", 1, { block: true, level, map }),
    token("inline", "", 0, { block: true, level: level + 1, map, children: [image] }),
    token("paragraph_close", "p", -1, { block: true, level }),
  ];
}

/** Vue can neither compile a figure's `style` nor hydrate its shadow root, so it is handed the figure as text. */
function blockWith(html: string, { level, map }: Token, { Token, md, env }: StateCore): Token {
  const content = (env as HostEnvironment | undefined)?.sfcBlocks
    ? `<p v-html="${md.utils.escapeHtml(JSON.stringify(html))}"></p>\n`
    : `<p>${html}</p>\n`;
  return Object.assign(new Token("html_block", "", 0), { block: true, level, map, content });
}

/**
 * Turns each `takeaway` fence into an image or a live figure. A bad figure throws, with its line, and its file if
 * `env.path` has it.
 */
export default function markdownItTakeaway(markdownIt: { core: object }, options: MarkdownOptions = {}): void {
  (markdownIt as MarkdownIt).core.ruler.push("takeaway", (state) => {
    const figures = state.tokens.filter(({ type, info }) => type === "fence" && isFigure(info));
    if (figures.length === 0) return;
    const fences = figures.map(({ info, content, map }) => ({ info, body: content, line: (map?.[0] ?? 0) + 1 }));
    const { path, page } = (state.env ?? {}) as HostEnvironment;
    const draw = createSyncFn<typeof figureTags>(new URL("markdown-it-thread.js", import.meta.url));
    const tags = draw(fences, path ?? page?.inputPath, options);
    state.tokens = state.tokens.flatMap((token) => {
      const tag = tags[figures.indexOf(token)];
      if (!tag) return token;
      return "html" in tag ? blockWith(tag.html, token, state) : paragraphWith(tag, token, state);
    });
  });
}
