// The game played out.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description, Watch } from "../engine/results.js";
import { standingCaption } from "../stage/captions.js";
import { counted } from "../words.js";
import { firstMoves } from "./first-moves.js";
import { about, type Frame } from "./frame.js";
import { line } from "./line.js";
import { MOVE_MILLISECONDS, stage } from "./stage.js";
import { status } from "./status.js";
import { transport } from "./transport.js";

function caveats({ solution }: Watch): unknown {
  const notes = [
    !solution.lineIsOptimal &&
      solution.line.length > 1 &&
      "The winner never errs here, but the game may not have the optimal length.",
    !solution.lineIsComplete && `The game goes on past these ${counted(solution.line.length, "position")}.`,
  ].filter(Boolean);
  return notes.length > 0 ? html`<p class="quiet note">${notes.join(" ")}</p>` : nothing;
}

function unplayed(frame: Frame, { story }: Watch): TemplateResult {
  // Even the sizes of later moves, which the stage leaves room for, would be a hint.
  const start = { line: story.line.slice(0, 1), wins: [], turns: [], isOver: false };
  return html`${stage(frame, { story: start, step: 0, phase: "rest", standing: "", hasListBeside: false })}
    <p class="note"><button @click=${() => frame.session.commit({ view: "play" })}>Play it to find out</button></p>`;
}

export function watchView(frame: Frame, description: Description, best: Watch): unknown {
  if (frame.isSecret) return unplayed(frame, best);
  const { session, settings } = frame;
  const { playback } = session;
  const { opening } = description;
  const request = opening.length > 0 ? frame.use("watch", { ...about(description), opening }) : undefined;
  if (request && request.state !== "done") return status(frame, request);
  const watch = request?.value ?? best;
  const { story } = watch;

  frame.load({
    key: `watch${session.positionKey}${JSON.stringify(opening)}`,
    last: story.turns.length,
    milliseconds: MOVE_MILLISECONDS,
  });
  const { step, phase } = playback;
  const hasListBeside = settings.controls === "full";
  const seek = settings.controls === "none" ? undefined : (chosen: number): void => playback.seek(chosen);
  return html`<div class=${hasListBeside ? "beside" : ""}>
    <div>
      ${stage(frame, { story, step, phase, hasListBeside, standing: standingCaption(story, step, settings.players) })}
      ${line(frame, story.line, step, seek)}${transport(frame)}${caveats(watch)}
    </div>
    ${hasListBeside ? firstMoves(frame, description, story) : nothing}
  </div>`;
}
