// What stands in for an answer that is on its way, refused, withheld or waiting for a click.

import type { VNode } from "preact";
import type { Delay } from "../engine/protocol.js";
import type { Progress } from "../engine/query.js";
import type { Model } from "../model/figure/model.js";
import type { Offer, Unanswered } from "../model/figure/requests.js";
import { positionText } from "../words/numbers.js";
import { say, tell } from "../words/say.js";
import { Button, Complaint } from "./controls.js";

/** Longer waits are given in minutes. */
const MOST_SECONDS = 90;

/** Rounded down to three figures, since the rest would be a blur. */
function roughly(count: number): number {
  return count - (count % 10 ** Math.max(0, String(count).length - 3));
}

function progressText({ fraction, secondsLeft, searched }: Progress): string {
  if (searched !== null) return say("status.searching", { searched: roughly(searched) });
  const percent = Math.floor(fraction * 100);
  if (secondsLeft === null) return say("status.share", { percent });
  if (secondsLeft < MOST_SECONDS) return say("status.secondsLeft", { percent, count: Math.ceil(secondsLeft) });
  return say("status.minutesLeft", { percent, count: Math.round(secondsLeft / 60) });
}

function estimateText(kind: "status" | "status.worst" | "rest", seconds: number): string {
  if (seconds < MOST_SECONDS) return say(`${kind}.seconds`, { count: Math.ceil(seconds) });
  return say(`${kind}.minutes`, { count: Math.round(seconds / 60) });
}

function delayText({ seconds, searched }: Delay): string {
  if (searched === undefined) return estimateText("status", seconds);
  return `${say("status.searched", { searched: roughly(searched) })} ${estimateText("status.worst", seconds)}`;
}

const LONGEST_OFFERED = 24;

function offerText({ kind, changes }: Offer): string {
  const row = changes.row?.split(",");
  const stones = row && (`${row}`.length > LONGEST_OFFERED ? say("row.count", { count: row.length }) : row.join(" "));
  return say(`offer.${kind}`, {
    n: stones ?? changes.piles ?? Number(changes.n ?? changes["up-to"]),
  });
}

/** Every way on that the figure has. */
function Secret({ model }: { model: Model }): VNode {
  const { question, makeup, settings, tabs, ownGame, isPlayed, hasQuiz } = model;
  const hasVerdict = makeup.has("verdict");
  const asked = say("secret.question", { position: positionText(question.lastGood?.position ?? 0) });
  if (makeup.has("question")) return <p class="quiet">{say("secret.afterQuestion")}</p>;
  if (isPlayed && ownGame?.isHeld) {
    return (
      <>
        {!hasVerdict && <p>{asked}</p>}
        <Button class="primary" action={ownGame.release}>
          {say("secret.start")}
        </Button>
      </>
    );
  }
  const canPlay = !settings.show && (settings.view === "watch" || !settings.help);
  const why = hasQuiz ? say("secret.afterQuiz") : hasVerdict ? say("secret.withheld") : asked;
  return (
    <>
      {(settings.show || settings.view !== "watch") && <p class={why === asked ? "" : "quiet"}>{why}</p>}
      {canPlay && <Button action={() => tabs.open("play")}>{say("secret.play")}</Button>}
      {settings.help && !hasVerdict && <Button action={question.reveal}>{say("secret.reveal")}</Button>}
    </>
  );
}

export function Status({ request, model }: { request: Unanswered; model: Model }): VNode | null {
  const { requests } = model;
  switch (request.state) {
    case "working":
      return request.progress ? (
        <div class="status" part="progress" data-spoken={say("status.working")}>
          <progress
            key={request.progress.searched === null}
            aria-label={say("status.progress")}
            {...(request.progress.searched === null && { value: request.progress.fraction })}
          />
          <p>{progressText(request.progress)}</p>
          <Button action={requests.cancel}>{say("status.cancel")}</Button>
        </div>
      ) : null;
    case "failed": {
      const { problem, offer } = request;
      return (
        <div class="status" part="error">
          <Complaint text={tell(...problem.sentences)} />
          {problem.code === "engine-failed" ? (
            <Button action={requests.insist}>{say("status.retry")}</Button>
          ) : (
            offer && <Button action={() => model.accept(offer)}>{offerText(offer)}</Button>
          )}
        </div>
      );
    }
    case "secret":
      return (
        <div class="status">
          <Secret model={model} />
        </div>
      );
    default:
      return (
        <div class="status">
          <p data-spoken="">{request.state === "slow" ? delayText(request) : say("status.cancelled")}</p>
          <Button class="primary" data-heir action={requests.insist}>
            {say(request.state === "slow" && request.searched === undefined ? "status.start" : "status.resume")}
          </Button>
        </div>
      );
  }
}

/** One row about the moves that are not judged yet. Its button keeps its place, and so the focus. */
export function Rest({ request, model: { requests } }: { request: Unanswered; model: Model }): VNode {
  const row = (text?: string, label?: string, part?: "progress" | "error"): VNode => (
    <div class="over-moves rest" {...(part && { part })}>
      <p>{text}</p>
      {label && <Button action={part === "progress" ? requests.cancel : requests.insistOnExtras}>{label}</Button>}
    </div>
  );
  if (request.state === "working")
    return request.progress ? row(progressText(request.progress), say("status.cancel"), "progress") : row();
  if (request.state === "slow") return row(estimateText("rest", request.seconds), say("status.start"));
  if (request.state !== "failed") return row(say("status.cancelled"), say("status.resume"));
  const { limit, sentences } = request.problem;
  return limit
    ? row(say("rest.pastLimit", { limit }))
    : row(tell(...sentences.slice(0, 1)), say("status.retry"), "error");
}
