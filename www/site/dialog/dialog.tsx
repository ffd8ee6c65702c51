// The Embed dialog: the choices, a live preview, and every way to take the figure away.

import { render, type VNode } from "preact";
import { type Attributes, questionOf } from "../../model/attributes.js";
import { Button, Complaint } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { askAsWritten } from "../internals.js";
import { saySite } from "../words.js";
import { Choices } from "./choices.js";
import { Embedding, type SnippetName } from "./embedding.js";
import { options, panelPicker } from "./options.js";
import { isLocal } from "./snippets.js";

function snippet(embedding: Embedding, name: SnippetName, text: string | undefined): VNode | undefined {
  const { copied } = embedding;
  if (text === undefined) return undefined;
  return (
    <div class="snippet">
      <h3>{saySite(`snippet.${name}`)}</h3>
      <span class="quiet" role="status">
        {copied?.name === name && say(`copy.${copied.outcome}`)}
      </span>
      <Button action={() => embedding.copy(name)}>{saySite(`snippet.copy.${name}`)}</Button>
      <pre id={`snippet-${name}`} tabIndex={0} role="group" aria-label={saySite(`snippet.${name}`)}>
        {text}
      </pre>
    </div>
  );
}

function files(embedding: Embedding): VNode {
  const { stills, languageFile } = embedding;
  const obstacles = new Set(
    (["picture", "animated", "markdown"] as const).flatMap((form) => stills.obstacleTo(form) ?? []),
  );
  return (
    <>
      <h3>{saySite("files.offline")}</h3>
      <div class="switches">
        <Button action={embedding.saveScript}>{saySite("files.script", { file: "takeaway.js" })}</Button>
        {languageFile && (
          <Button action={languageFile.save}>{saySite("files.script", { file: languageFile.name })}</Button>
        )}
        <Button action={embedding.savePage}>{saySite("files.page")}</Button>
      </div>
      <h3>{saySite("files.still")}</h3>
      <div class="switches">
        {(["picture", "animated"] as const).map((kind) => (
          <Button action={!stills.obstacleTo(kind) && (() => embedding.savePicture(kind))}>
            {saySite(`files.${kind}`)}
          </Button>
        ))}
        <Button action={!stills.obstacleTo("markdown") && embedding.copyMarkdown}>{saySite("files.markdown")}</Button>
      </div>
      {obstacles.size > 0 && (
        <p class="quiet">{[...obstacles].map((obstacle) => saySite(`obstacle.${obstacle}`)).join(" ")}</p>
      )}
      <Complaint text={embedding.trouble} />
    </>
  );
}

function content(embedding: Embedding, close: () => void): VNode {
  const { snippets, stand, languageFile } = embedding;
  return (
    <>
      <div class="top">
        <h2 id="embed-title">{saySite("embed.title")}</h2>
        <Button action={close}>{saySite("embed.close")}</Button>
      </div>
      <div class="panes">
        <div>
          {panelPicker(embedding)}
          {options(embedding)}
          <div class="preview" ref={(holder) => void (holder?.contains(stand) || holder?.append(stand))} />
        </div>
        <div>
          {(["tag", "iframe", "link"] as const).map((name) => snippet(embedding, name, snippets[name]))}
          {isLocal(embedding.page) && (
            <p class="quiet">
              {saySite("embed.local")} {languageFile && saySite("embed.localLanguage", { file: languageFile.name })}
            </p>
          )}
          {files(embedding)}
          {snippet(embedding, "table", snippets.table)}
        </div>
      </div>
    </>
  );
}

export async function openEmbedDialog(stated: Attributes, step: number): Promise<void> {
  const question = questionOf(stated);
  // A question that cannot be read is refused in the preview, as it would be in the embed.
  const description = await askAsWritten("describe", question, {}).catch(() => undefined);
  if (document.querySelector("dialog")) return;
  const named = { game: stated.game ?? description?.game, n: question.n === undefined ? null : String(question.n) };
  const dialog = document.createElement("dialog");
  const draw = (): void =>
    render(
      content(embedding, () => dialog.close()),
      dialog,
    );
  const embedding = new Embedding(new Choices({ ...stated, ...named }, step, description), description, draw);
  dialog.setAttribute("aria-labelledby", "embed-title");
  dialog.addEventListener("close", () => {
    embedding.stop();
    dialog.remove();
  });
  document.body.append(dialog);
  draw();
  dialog.showModal();
  embedding.choose(() => undefined);
}
