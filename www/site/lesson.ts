// The lessons respond to their exercises, as any page can. Each response is in the lesson's own markup.

import type { sequence } from "../api.js";
import type { GameOver } from "../model/figure/events.js";
import { loadElement } from "./load-element.js";

declare const Takeaway: { sequence: typeof sequence };

const NEEDED_IN_A_ROW = 3;

const question = document.querySelector<HTMLElement>("#question");
const game = document.querySelector<HTMLElement>("#exercise");
const smaller = document.querySelector("#smaller");
/** The piles that the lesson has figures of. */
const worked = new Set([...document.querySelectorAll("takeaway-game[n]:not(#question)")].map(pileOf));
let inARow = 0;

function pileOf(figure: Element): number {
  return Number(figure.getAttribute("n"));
}

/** Shows the one response of this name under an exercise. */
function respond(exercise: Element, name: string): void {
  for (const response of exercise.nextElementSibling?.querySelectorAll<HTMLElement>("[data-when]") ?? [])
    response.hidden = response.dataset.when !== name;
}

/** The hint has all that it takes to decide the pile, and stops short of it. */
async function listLosingBelow(pile: number, hint: Element): Promise<void> {
  hint.textContent = "…";
  const losing = await Takeaway.sequence({ upTo: pile - 1 });
  hint.textContent = new Intl.ListFormat("en-GB").format(Array.from(losing, String));
}

function resultOf({ readerWon, helped, mistakes }: GameOver): string {
  if (readerWon === null) return "playing";
  if (readerWon) return helped ? "helped" : "won";
  return mistakes.length > 0 ? "slipped" : "lost";
}

question?.addEventListener("takeaway-answer", ({ detail }) => {
  if (!detail.correct) inARow = 0;
  // A pile that comes round again was answered by the figure the first time.
  else if (!detail.repeat) inARow++;
  respond(question, inARow >= NEEDED_IN_A_ROW ? "mastered" : detail.correct ? "right" : "wrong");
});

question?.addEventListener("takeaway-help", () => {
  inARow = 0;
  respond(question, "shown");
});

question?.addEventListener("takeaway-change", () => {
  let pile = pileOf(question);
  while (worked.has(pile)) pile++;
  question.setAttribute("n", String(pile));
  if (smaller) void listLosingBelow(pile, smaller);
  respond(question, "asking");
});

game?.addEventListener("takeaway-step", () => respond(game, "playing"));
game?.addEventListener("takeaway-gameover", ({ detail }) => respond(game, resultOf(detail)));

void loadElement();
