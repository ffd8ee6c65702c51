// The second question, where the figure goes, and what to take there.

import "../../words/en/form.js";
import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_WIDTH } from "../../picture/options.js";
import { Button, Checkbox, Chips, Complaint, Select } from "../../ui/controls.js";
import { tell } from "../../words/say.js";
import { isTooLong } from "../address.js";
import { saySite } from "../words.js";
import { KINDS, type Kind } from "./drawing.js";
import { DESTINATIONS, type Delivery, type Embedding, MARKDOWN_FORMS, type SnippetName } from "./embedding.js";
import { isLocal } from "./snippets.js";

/** For a phone, an article and a slide. */
const WIDTHS = [400, DEFAULT_WIDTH, 960];

/** The button says what came of its last press, in its label's place. */
function copyButton(
  { outcome, isRefused }: Embedding,
  name: SnippetName | "picture",
  action: (() => unknown) | undefined,
): VNode {
  const said = outcome?.of === name && !outcome.isTrouble && outcome.text;
  const label = saySite(`snippet.copy.${name}`);
  return (
    <Button class="copy" aria-label={label} action={!isRefused && action}>
      <span class={said ? "replaced" : undefined}>{label}</span>
      <span>{said}</span>
    </Button>
  );
}

function saveButton(embedding: Embedding, kind: Kind): VNode {
  const { file } = embedding.drawing;
  return (
    <Button class="main" action={!embedding.isRefused && file && (() => embedding.savePicture(file))}>
      {saySite("files.download", { format: KINDS[kind].format.toUpperCase() })}
    </Button>
  );
}

function snippet(embedding: Embedding, name: SnippetName): VNode {
  const text = embedding.shownSnippet(name);
  return (
    <div class="snippet" key={name}>
      <pre id={`snippet-${name}`} tabIndex={0} role="group" aria-label={saySite(`snippet.${name}`)}>
        {text}
      </pre>
      {copyButton(embedding, name, text === undefined ? undefined : () => embedding.copy(name))}
    </div>
  );
}

function pictureChoice(embedding: Embedding): ComponentChildren {
  const { progress, problem, text } = embedding.drawing;
  const size = text && saySite("hint.tagSize", { kilobytes: Math.ceil(new Blob([text]).size / 1000) });
  return [
    <div class="row">
      <Checkbox
        label={saySite("snippet.prerendered")}
        isOn={embedding.delivery.isPrerendered}
        change={(isPrerendered) => embedding.deliver({ isPrerendered })}
      />
      <p class="quiet">{progress === undefined ? size || saySite("hint.prerendered") : saySite("preview.drawing")}</p>
    </div>,
    problem && !embedding.isRefused && <Complaint text={tell(...problem.sentences)} />,
  ];
}

function ownSite(embedding: Embedding): ComponentChildren {
  const { languageFile, page, isSaving } = embedding;
  const whereToPut = [saySite("local.tag"), languageFile && saySite("local.language", { file: languageFile.name })];
  return [
    pictureChoice(embedding),
    snippet(embedding, "tag"),
    snippet(embedding, "script"),
    <div class="row">
      <p class={languageFile ? "quiet own-line" : "quiet"}>
        {[saySite("hint.script"), ...(isLocal(page) ? whereToPut : [])].join(" ")}
      </p>
      <Button action={!isSaving && embedding.saveScript}>{saySite("files.script", { file: "takeaway.js" })}</Button>
      {languageFile && (
        <Button action={languageFile.save}>{saySite("files.script", { file: languageFile.name })}</Button>
      )}
      <Button action={!isSaving && !embedding.isRefused && embedding.savePage}>{saySite("files.page")}</Button>
    </div>,
  ];
}

function frame(embedding: Embedding): ComponentChildren {
  const { spareHeight, delivery, figure } = embedding;
  if (isTooLong(figure)) return <Complaint text={saySite("embed.longRow", { site: saySite("to.site") })} />;
  return [
    spareHeight > 0 && (
      <div class="row">
        <Checkbox
          label={saySite("snippet.fitted")}
          isOn={delivery.isFitted}
          change={(isFitted) => embedding.deliver({ isFitted })}
        />
        <p class="quiet">{saySite("hint.fitted", { pixels: spareHeight })}</p>
      </div>
    ),
    snippet(embedding, "iframe"),
    snippet(embedding, "link"),
    isLocal(embedding.page) && <p class="quiet">{saySite("local.frame")}</p>,
  ];
}

function picture(embedding: Embedding): ComponentChildren {
  const { drawing, delivery } = embedding;
  const { file, canMove } = drawing;
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => canMove || KINDS[kind].still === kind);
  const kind = canMove ? delivery.kind : KINDS[delivery.kind].still;
  return [
    <div class="row">
      <Chips
        label={saySite("files.format")}
        options={kinds.map((kind) => [kind, saySite(`format.${kind}`)])}
        chosen={kind}
        choose={(kind) => embedding.deliver({ kind })}
      />
      <Select
        id="embed-width"
        label={saySite("files.width")}
        options={WIDTHS.map((width) => [String(width), saySite("files.pixels", { width })])}
        chosen={String(delivery.width)}
        choose={(width) => embedding.deliver({ width: Number(width) })}
      />
      {KINDS[kind].format !== "svg" && (
        <Checkbox
          label={saySite("files.sharp")}
          isOn={delivery.isSharp}
          change={(isSharp) => embedding.deliver({ isSharp })}
        />
      )}
    </div>,
    <div class="row">
      {saveButton(embedding, kind)}
      {kind === "png" && copyButton(embedding, "picture", file && (() => embedding.copyPicture(file)))}
      <p class="quiet">{saySite(drawing.progress ? "preview.drawing" : `hint.${KINDS[kind].format}`)}</p>
    </div>,
    snippet(embedding, "alt"),
    snippet(embedding, "command"),
  ];
}

function markdown(embedding: Embedding): ComponentChildren {
  const { form } = embedding.delivery;
  return [
    <Chips
      label={saySite("files.format")}
      options={MARKDOWN_FORMS.map((form) => [form, saySite(`form.${form}`)])}
      chosen={form}
      choose={(form) => embedding.deliver({ form })}
    />,
    <div class="row">
      {form === "image" && saveButton(embedding, embedding.drawing.last?.kind ?? "png")}
      <p class="quiet">{saySite(`hint.${form}`)}</p>
    </div>,
    snippet(embedding, form),
  ];
}

const HANDOVERS: Record<Delivery["destination"], (embedding: Embedding) => ComponentChildren> = {
  site: ownSite,
  frame,
  picture,
  markdown,
};

export function destinations(embedding: Embedding): VNode {
  const { delivery, outcome } = embedding;
  return (
    <section class="where">
      <h3 id="embed-where">{saySite("embed.where")}</h3>
      <div class="destinations" role="group" aria-labelledby="embed-where">
        {DESTINATIONS.map((destination) => (
          <Button
            key={destination}
            aria-pressed={destination === delivery.destination}
            action={() => embedding.deliver({ destination })}
          >
            {saySite(`to.${destination}`)}
            <small>{saySite(`hosts.${destination}`)}</small>
          </Button>
        ))}
      </div>
      <div class={`handover ${delivery.destination}`} key={delivery.destination}>
        {embedding.isRefused && <p class="problem">{saySite("embed.refused")}</p>}
        {HANDOVERS[delivery.destination](embedding)}
        <Complaint text={outcome?.isTrouble ? outcome.text : undefined} />
      </div>
      <p class="unseen" role="status">
        {outcome?.isTrouble ? undefined : outcome?.text}
      </p>
    </section>
  );
}
