// A lesson reacts to its exercise, as any page can.

import type { TakeawayGame } from "../element/interface.js";
import { saySite } from "./words.js";

const exercise = document.querySelector<TakeawayGame>("#exercise");
const response = document.querySelector("#response");
const hint = response?.textContent ?? "";

exercise?.addEventListener("takeaway-step", () => {
  if (response && response.textContent !== hint) response.textContent = hint;
});

exercise?.addEventListener("takeaway-gameover", ({ detail }) => {
  const readerWon = detail.firstPlayerWon !== (exercise.computer === "first");
  if (response && exercise.computer !== "none")
    response.textContent = saySite(readerWon ? "lesson.won" : "lesson.lost");
});
