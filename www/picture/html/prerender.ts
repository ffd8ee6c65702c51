// A figure as its own tag, with its first picture and the engine's answers inside.

import { ANSWERS_ATTRIBUTE, type Answers, type Reply, writeAnswers } from "../../model/figure/answers.js";
import { type Attributes, present } from "../../model/figure/attributes.js";
import { HeadlessFigure } from "../headless.js";
import type { Picture } from "../interface.js";
import type { Wishes } from "../options.js";
import { firstStyles } from "./styles.js";
import { responsiveFrame } from "./variants.js";
import { attributesText, Writer } from "./writing.js";

/** A question or an answer with more characters would hold up the picture that comes after it, and is left to the engine. */
const LONGEST_ANSWER = 200_000;

/** A time belongs to the reader's own device. */
function isWorthKeeping([question, reply]: [string, Reply]): boolean {
  return (
    !question.startsWith('["measure"') && Math.max(question.length, JSON.stringify(reply).length) <= LONGEST_ANSWER
  );
}

/** For the reader, a solution is kept work that takes no time. The tag is then also the same at each build. */
function markAsKept(value: unknown): void {
  const timed: unknown = (value as { decision?: unknown } | null)?.decision ?? value;
  if (timed instanceof Object && "reused" in timed) Object.assign(timed, { reused: true, milliseconds: 0 });
}

function imageOf({ data, alt, width, height }: Picture<"svg">): string {
  const src = `data:image/svg+xml,${encodeURIComponent(data.trim())}`;
  return `<img${attributesText({ src, alt, width, height, loading: "lazy" })}>`;
}

/**
 * Browsers show the shadow root, and whatever drops that, such as a feed reader, shows the image beside it.
 * `drawStill` gives that image, unless the figure is nothing but controls.
 */
export async function prerender(
  attributes: Attributes,
  wishes: Wishes,
  drawStill: (answers: Answers) => Promise<Picture<"svg"> | undefined>,
): Promise<Picture<"html">> {
  const replies = new Map<string, Reply>();
  const shared: Answers = {
    get: (question) => replies.get(question),
    set(question, reply) {
      if ("value" in reply) markAsKept(reply.value);
      replies.set(question, reply);
    },
  };
  const figure = new HeadlessFigure(attributes, wishes, shared);
  try {
    await figure.openAsElement();
    // They arrive in an order that depends on the machine's speed.
    const answers = writeAnswers([...replies].filter(isWorthKeeping).sort(([one], [other]) => (one < other ? -1 : 1)));
    const stated = new Map(present(attributes));
    const { frame, ranges, heights } = responsiveFrame(figure, wishes.width);
    Object.assign(frame.attributes, { hidden: "", part: "frame first-picture" });
    const writer = new Writer(ranges);
    const markup = writer.write(frame);
    const styles = firstStyles(frame, heights, stated, figure.model.settings.theme !== "auto") + writer.rules;
    const still = await drawStill(shared);
    // The style sheet unhides the frame, so it comes last: half a figure would move as the rest arrives.
    const lines = [
      `<takeaway-game${attributesText({ ...Object.fromEntries(stated), [ANSWERS_ATTRIBUTE]: answers })}>`,
      `<template shadowrootmode="open"><div class="room">${markup}<style>${styles}</style><slot></slot></div></template>${still ? imageOf(still) : ""}`,
      "</takeaway-game>\n",
    ];
    return { alt: "", width: wishes.width, height: 0, canMove: false, ...still, frames: 1, data: lines.join("\n") };
  } finally {
    figure.close();
  }
}
