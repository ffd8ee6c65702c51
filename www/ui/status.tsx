// What stands in for an answer that is on its way, refused, withheld or waiting for a click.

import type { VNode } from "preact";
import type { Progress } from "../engine/query.js";
import type { Model } from "../model/model.js";
import type { Offer, Unanswered } from "../model/requests.js";
import { positionText } from "../words/numbers.js";
import { say, tell } from "../words/say.js";
import { Button, Complaint } from "./controls.js";

/** Longer waits are given in minutes. */
const MOST_SECONDS = 90;

function progressText({ fraction, secondsLeft }: Progress): string {
  const percent = Math.floor(fraction * 100);
  if (secondsLeft === null) return say("status.share", { percent });
  if (secondsLeft < MOST_SECONDS) return say("status.secondsLeft", { percent, count: Math.ceil(secondsLeft) });
  return say("status.minutesLeft", { percent, count: Math.round(secondsLeft / 60) });
}

function estimateText(seconds: number): string {
  if (seconds < MOST_SECONDS) return say("status.seconds", { count: Math.ceil(seconds) });
  return say("status.minutes", { count: Math.round(seconds / 60) });
}

function offerText({ kind, changes }: Offer): string {
  return say(`offer.${kind}`, { n: Number(changes.n ?? changes["up-to"]) });
}

function Secret({ model }: { model: Model }): VNode {
  const { question, makeup, settings, tabs } = model;
  if (!settings.show && settings.view === "watch")
    return <Button action={() => tabs.open("play")}>{say("secret.play")}</Button>;
  if (makeup.has("verdict")) return <p class="quiet">{say("secret.withheld")}</p>;
  return (
    <>
      <p>{say("secret.question", { position: positionText(question.lastGood?.position ?? 0) })}</p>
      <Button action={question.reveal}>{say("secret.reveal")}</Button>
    </>
  );
}

export function Status({ request, model }: { request: Unanswered; model: Model }): VNode | null {
  const { requests } = model;
  switch (request.state) {
    case "working":
      return request.progress ? (
        <div class="status" part="progress" data-spoken={say("status.working")}>
          <progress aria-label={say("status.progress")} value={request.progress.fraction} />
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
          <p data-spoken="">{request.state === "slow" ? estimateText(request.seconds) : say("status.cancelled")}</p>
          <Button class="primary" data-heir action={requests.insist}>
            {say(request.state === "slow" ? "status.start" : "status.resume")}
          </Button>
        </div>
      );
  }
}
