// A pre-rendered figure as a node of MDX's syntax tree.

/** The value `{ __html: html }`. MDX compiles the tree of an expression, and not its text. */
function reactValue(html: string): object {
  const [key, value] = [
    { type: "Identifier", name: "__html" },
    { type: "Literal", value: html },
  ];
  const expression = { type: "ObjectExpression", properties: [{ type: "Property", kind: "init", key, value }] };
  const estree = { type: "Program", sourceType: "module", body: [{ type: "ExpressionStatement", expression }] };
  return { type: "mdxJsxAttributeValueExpression", value: JSON.stringify({ __html: html }), data: { estree } };
}

/**
 * A paragraph whose `span` is handed the figure as text. As elements it would not hydrate, since the browser has by
 * then turned its `template` into a shadow root.
 */
export function jsxHolding(html: string, isAstro: boolean): object {
  const [name, value] = isAstro ? ["set:html", html] : ["dangerouslySetInnerHTML", reactValue(html)];
  const attributes = [{ type: "mdxJsxAttribute", name, value }];
  return { type: "paragraph", children: [{ type: "mdxJsxTextElement", name: "span", attributes, children: [] }] };
}
