// The preview: the live figure where one will run, and otherwise the very picture that is handed over.

import type { VNode } from "preact";
import { Button, Complaint } from "../../ui/controls.js";
import { saySite } from "../words.js";
import type { Drawing } from "./drawing.js";
import type { Embedding } from "./embedding.js";

function live({ preview: { stand, hasMoved }, keepPreview, refresh }: Embedding): VNode {
  return (
    <section class="preview" key="live" aria-label={saySite("preview.title")}>
      <div class="note">
        <p class="quiet">{saySite(hasMoved ? "preview.moved" : "preview.live")}</p>
        {hasMoved && [
          <Button action={keepPreview}>{saySite("preview.keep")}</Button>,
          <Button action={refresh}>{saySite("preview.reset")}</Button>,
        ]}
      </div>
      <div class="paper" ref={(holder) => void (holder?.contains(stand) || holder?.append(stand))} />
    </section>
  );
}

function factsOf({ file, progress }: Drawing, isFile: boolean): string {
  if (progress !== undefined) return saySite("preview.drawing");
  if (!file || !isFile) return saySite("preview.title");
  const { picture, recipe, blob } = file;
  const [width = 0, height = 0] = [picture.width, picture.height].map((size) => size * recipe.options.scale);
  return saySite("preview.file", { width, height, kilobytes: Math.ceil(blob.size / 1000) });
}

function drawn({ drawing, delivery, refusal }: Embedding): VNode {
  const { last, text, progress } = drawing;
  const isText = delivery.destination === "markdown" && delivery.form === "text";
  return (
    <section class="preview" key="drawn" aria-label={saySite("preview.title")}>
      <div class="note">
        <p class="quiet" role="status">
          {factsOf(drawing, delivery.destination === "picture")}
        </p>
        {Boolean(progress) && <progress value={progress} aria-label={saySite("preview.drawing")} />}
      </div>
      <div
        class="paper drawn"
        tabIndex={0}
        role="group"
        aria-label={saySite("preview.title")}
        aria-busy={progress !== undefined}
      >
        <Complaint text={refusal?.text} />
        {isText && text && <pre>{text}</pre>}
        {!isText && last && (
          <img src={last.url} alt={last.picture.alt} width={last.picture.width} height={last.picture.height} />
        )}
      </div>
    </section>
  );
}

export function preview(embedding: Embedding): VNode {
  return embedding.isLive ? live(embedding) : drawn(embedding);
}
