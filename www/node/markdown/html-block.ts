// A pre-rendered figure as a block of a Markdown text.

/** What some Markdown reads as emphasis, code, a link, mathematics, a table or an emoji. */
const MARKS = /[\\`*_[\]{}$|~^]/g;

/** MkDocs would list the picture's words in its search results, once for each width that is drawn. */
const UNINDEXED = "data-search-exclude";

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/**
 * One line, which needs no margin in a list or a quote, inside a `p`, which every Markdown knows as a block and
 * every theme sets apart from its neighbours.
 *
 * In a list or a quote, Python-Markdown still reads what lies between the tags as Markdown. So marks are spelt as
 * entities. A style sheet has no entities, and goes between `<!--` and `-->`, which CSS skips and Markdown respects.
 */
export function htmlBlock(html: string): string {
  const pieces = html.replaceAll("\n", "").split(/(?<=<style>)(.*?)(?=<\/style>)/);
  const guarded = pieces.map((piece, index) => (index % 2 === 1 ? `<!-- ${piece} -->` : piece.replace(MARKS, entity)));
  return `<p>${guarded.join("").replace("<template ", `<template ${UNINDEXED} `)}</p>`;
}
