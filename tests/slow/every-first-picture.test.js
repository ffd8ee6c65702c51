// Every panel's first picture, beside its live figure.

import { testComingAlive } from "../support/coming-alive.js";
import { PUBLIC_PANELS } from "../support/samples.js";

const FIGURES = [
  ...PUBLIC_PANELS.map((show) => ({ show })),
  ...["play", "solvers", "pattern"].map((view) => ({ view })),
  { show: "stage caption playback", n: 100, autoplay: true, theme: "dark" },
  { show: "stage line moves playback", view: "play", n: 18, hideAnswer: true },
  { show: "caption playback call-tree table code", solver: "top-down", step: 13, quiz: true },
  { show: "call-tree", solver: "recursive", n: 20 },
  { show: "nim-values verdict", piles: "3,4,5", game: "nim" },
  { show: "map guess", guess: "n % 5 != 0", upTo: 100 },
  { show: "rule verdict stage caption line moves playback", game: "stone-game", row: "3,9,1,2" },
  { show: "caption playback table code", game: "stone-game-iii", row: "1,2,3,1,9", step: 9 },
  { lang: "ru", controls: "playback" },
];

for (const attributes of FIGURES) testComingAlive(attributes);
