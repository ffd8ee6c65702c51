// The engine's replies that a pre-rendered tag carries, so that its figure works before there is an engine.

import build from "build:engine-id";
import type { Problem } from "../../engine/protocol.js";

export const ANSWERS_ATTRIBUTE = "data-answers";

export type Reply = { value: unknown } | { problem: Problem };

/** Keyed by operation and whole question, so that a reply is never used for a different question. */
export interface Answers {
  get(question: string): Reply | undefined;
  /** Hears of each reply of the engine, where they are being collected. */
  set?(question: string, reply: Reply): void;
}

/** The one kind of value in a result that JSON lacks. */
const NUMBERS = "Float64Array";

export function writeAnswers(replies: [question: string, reply: Reply][]): string {
  const entries = replies.map(([question, reply]) => [JSON.parse(question), reply]);
  return JSON.stringify({ build, entries }, (_, value) =>
    value instanceof Float64Array ? { [NUMBERS]: [...value] } : value,
  );
}

/** Reads the replies in a tag. Gives none if the text is damaged or came from another build of the engine. */
export function readAnswers(text: string | null): Answers {
  try {
    const stored = JSON.parse(text ?? "{}", (_, value) =>
      value?.[NUMBERS] ? new Float64Array(value[NUMBERS]) : value,
    );
    const entries: [unknown, Reply][] = stored.build === build ? stored.entries : [];
    const replies = new Map(entries.map(([question, reply]) => [JSON.stringify(question), reply]));
    return { get: (question) => replies.get(question) };
  } catch {
    return { get: () => undefined };
  }
}
