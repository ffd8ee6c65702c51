// The remark plug-in.

import type { Root } from "mdast";
import { htmlBlock } from "./markdown/html-block.js";
import type { MarkdownOptions } from "./markdown/interface.js";
import { jsxHolding } from "./markdown/jsx.js";
import type { ImageTag } from "./markdown/plugin.js";
import { figuresIn } from "./markdown/tree.js";

export type { MarkdownOptions };

interface HostFile {
  path?: string | undefined;
  data?: object;
}

function paragraphWith({ src: url, alt, width }: ImageTag, position: Root["position"]): object {
  return { type: "paragraph", children: [{ type: "image", url, alt, position, data: { hProperties: { width } } }] };
}

/** Whether the page becomes a component. MDX does that with recma's plug-ins, also where it reads plain Markdown. */
function makesJsx(processor: unknown): boolean {
  const { attachers = [] } = (processor ?? {}) as { attachers?: [{ name: string }][] };
  return attachers.some(([plugin]) => plugin.name.startsWith("recma"));
}

/** Turns each `takeaway` fence into an image or a live figure. A bad figure rejects, with its file and line. */
export default function remarkTakeaway(
  this: unknown,
  options: MarkdownOptions = {},
): (tree: Root, file: HostFile) => Promise<undefined> {
  const isJsx = makesJsx(this);
  return async (tree, file) => {
    const places = figuresIn(tree);
    if (places.length === 0) return;
    const { figureTags } = await import("./markdown/plugin.js");
    const fences = places.map(({ fence }) => fence);
    const tags = await figureTags(fences, file.path, options);
    const live = (html: string): object =>
      isJsx ? jsxHolding(html, "astro" in (file.data ?? {})) : { type: "html", value: htmlBlock(html) };
    for (const [index, { node, parent }] of places.entries()) {
      const tag = tags[index] as (typeof tags)[number];
      const { position } = node;
      const siblings: unknown[] = parent.children;
      siblings[siblings.indexOf(node)] = {
        ...("html" in tag ? live(tag.html) : paragraphWith(tag, position)),
        position,
      };
      // A tight list has no paragraphs in HTML, so the image would run on from the item's text.
      if (parent.type === "listItem" && siblings.length > 1) parent.spread = true;
    }
  };
}
