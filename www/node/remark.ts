// The remark plug-in.

import type { Root } from "mdast";
import type { MarkdownOptions } from "./markdown/interface.js";
import { figuresIn } from "./markdown/tree.js";

export type { MarkdownOptions };

/** Turns each `takeaway` fence into an image. A bad figure rejects, with its file and line. */
export default function remarkTakeaway(
  options: MarkdownOptions = {},
): (tree: Root, file: { path?: string | undefined }) => Promise<undefined> {
  return async (tree, file) => {
    const places = figuresIn(tree);
    if (places.length === 0) return;
    const { imageTags } = await import("./markdown/plugin.js");
    const fences = places.map(({ fence }) => fence);
    const tags = await imageTags(fences, file.path, options);
    for (const [index, { node, parent }] of places.entries()) {
      const { src: url, alt, width } = tags[index] as (typeof tags)[number];
      const { position } = node;
      const image = { type: "image", url, alt, position, data: { hProperties: { width } } } as const;
      const siblings: unknown[] = parent.children;
      siblings[siblings.indexOf(node)] = { type: "paragraph", children: [image], position };
      // A tight list has no paragraphs in HTML, so the image would run on from the item's text.
      if (parent.type === "listItem" && siblings.length > 1) parent.spread = true;
    }
  };
}
