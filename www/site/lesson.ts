// The lessons respond to their exercises, as any page can. Each response is in the lesson's own markup.

import type { GameOver } from "../model/events.js";

const NEEDED_IN_A_ROW = 3;

const question = document.querySelector<HTMLElement>("#question");
const game = document.querySelector<HTMLElement>("#exercise");
let inARow = 0;

/** Shows the one response of this name under an exercise. */
function respond(exercise: Element, name: string): void {
  for (const response of exercise.nextElementSibling?.querySelectorAll<HTMLElement>("[data-when]") ?? [])
    response.hidden = response.dataset.when !== name;
}

function resultOf({ readerWon, helped, mistakes }: GameOver): string {
  if (readerWon === null) return "playing";
  if (readerWon) return helped ? "helped" : "won";
  return mistakes.length > 0 ? "slipped" : "lost";
}

question?.addEventListener("takeaway-answer", ({ detail }) => {
  inARow = detail.correct ? inARow + 1 : 0;
  respond(question, inARow >= NEEDED_IN_A_ROW ? "mastered" : detail.correct ? "right" : "wrong");
});

question?.addEventListener("takeaway-help", () => {
  inARow = 0;
  respond(question, "shown");
});

question?.addEventListener("takeaway-change", () => respond(question, "asking"));

game?.addEventListener("takeaway-step", () => respond(game, "playing"));
game?.addEventListener("takeaway-gameover", ({ detail }) => respond(game, resultOf(detail)));
