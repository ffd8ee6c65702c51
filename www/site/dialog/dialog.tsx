// The entry point of dist/dialog.js. The Embed dialog asks two questions: what to show, and where it goes.

import { render, type VNode } from "preact";
import { EMBED_DIALOG, type EmbedDialog } from "../../internals.js";
import type { Attributes } from "../../model/figure/attributes.js";
import { attributesOf } from "../../model/figure/current-question.js";
import { Button } from "../../ui/controls.js";
import { languageFor, speak } from "../../words/language.js";
import { saySite } from "../words.js";
import { destinations } from "./destinations.js";
import { describe } from "./draft.js";
import { Embedding, FIRST_DELIVERY } from "./embedding.js";
import { panelPicker, presetPicker } from "./pickers.js";
import { openingFigure, type Visit } from "./presets.js";
import { preview } from "./preview.js";
import { settings } from "./settings.js";

let lastVisit: Visit | undefined;
let delivery = FIRST_DELIVERY;

function content(embedding: Embedding, close: () => void): VNode {
  return (
    <>
      <div class="top">
        <h2 id="embed-title">{saySite("embed.title")}</h2>
        <Button class="close" action={close}>
          {saySite("embed.close")}
        </Button>
      </div>
      {presetPicker(embedding.draft)}
      {preview(embedding)}
      <div class="details">
        {settings(embedding)}
        {panelPicker(embedding.draft)}
      </div>
      {destinations(embedding)}
    </>
  );
}

/** In its standard spelling, so that it can be compared. A question that cannot be read stays, for the preview to refuse. */
async function read(stated: Attributes): Promise<{ page: Attributes } & Awaited<ReturnType<typeof describe>>> {
  const { description } = await describe(stated);
  const view = stated.view === "watch" ? null : stated.view;
  const page = { ...stated, view, "colour-by": stated["colour-by"] ?? stated["color-by"], "color-by": null };
  return description ? { page: { ...page, ...attributesOf(description) }, description } : { page };
}

const open: EmbedDialog = async (pageFigure) => {
  speak(languageFor(document.documentElement.lang));
  const { page, description } = await read(pageFigure());
  const figure = openingFigure(page, description, lastVisit);
  const own = await describe(figure);
  if (document.querySelector("dialog")) return;
  const dialog = document.createElement("dialog");
  const draw = (): void =>
    render(
      content(embedding, () => dialog.close()),
      dialog,
    );
  const embedding = new Embedding(figure, own.description, delivery, draw);
  dialog.setAttribute("aria-labelledby", "embed-title");
  dialog.addEventListener("close", () => {
    ({ delivery } = embedding);
    // The page takes over a code language that is chosen in the preview. That is no news to the next visit.
    lastVisit = { page: { ...page, "code-language": pageFigure()["code-language"] }, figure: embedding.draft.figure };
    embedding.stop();
    dialog.remove();
  });
  document.body.append(dialog);
  draw();
  dialog.showModal();
  embedding.refresh();
};

Reflect.set(globalThis, EMBED_DIALOG, open);
