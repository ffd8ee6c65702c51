// The controls that step through a game or a run, and those of the reader's own game.

import { learn } from "../learnt.js";

export const playback = learn({
  "playback.label": "Playback",
  "playback.restart": "Back to the start",
  "playback.previous": "Previous step",
  "playback.play": "Play",
  "playback.pause": "Pause",
  "playback.next": "Next step",
  "playback.step": "Step",
  "playback.place": "{step} of {last}",
  "playback.speed": "Speed",

  "play.undo": "Undo",
  "play.restart": "Restart",
  "play.computer": "Computer plays",
  "play.nobody": "Nobody",
  "play.hints": "Hints",
});
