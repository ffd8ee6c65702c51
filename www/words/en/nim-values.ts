// Nim-values, and why they decide a position.

import { learn } from "../learnt.js";

export const nimValues = learn({
  "nim.label": "The piles’ nim-values in binary",
  "nim.stones": "Stones",
  "nim.binary": "In binary",
  "nim.valueInBinary": "Nim-value in binary",
  "nim.sum": "XOR",
  "nim.odd": "Marked columns have an odd number of 1s. A winning move makes every column even.",
  "nim.even": "Every column has an even number of 1s, so XOR is 0 and the player to move loses.",
  "nim.part": "Only {shown} of the {count} piles are shown. The XOR is of all of them.",
  "nim.beyondSum": "At most one pile has two stones or more, so misère play counts the single stones.",
  "nim.misere": "Misère Nim is played by XOR too, as long as two piles have more than one stone.",
  "nim.after": "Pile {pile} after",
  "nim.move": "{player|you=# win|# wins}: taking {take} from pile {pile} makes every column cancel",
  "nim.split": "{player|you=# win|# wins}: “{move}” makes every column cancel",
  "nim.value.split": "{player|you=# win|# wins}: “{move}” makes the nim-value 0",
  "nim.cancel": "Every column cancels, so this is a losing position for {player}",
  "nim.endgame": "{player|you=# win|# wins}: taking {take} from pile {pile} leaves an odd number of single stones",
  "nim.singles":
    "With an odd number of single stones, {player|you=# take the last and lose|# takes the last and loses}",
  "nim.stuck": "{player|you=# have|# has} no move, and here that wins",
  "nim.value.winning": "The nim-value of {size} is {value}, not 0, so {player|you=# win|# wins} by taking {take}",
  "nim.value.losing": "The nim-value of {size} is 0, so it is a losing position for {player}",
  "nim.withheld": "Nim-values tell who wins, so they are hidden while hints are off.",
  "nim.ofPile": "Pile {pile} has nim-value {value}.",
  "nim.smallest": "Moves from {size} reach these nim-values. The smallest missing is the answer:",
  "nim.parts": "The parts’ nim-values give {terms} = {sum}. For {size}, the smallest missing is its own:",
  "nim.noMove": "There is no move from {size}, so its nim-value is 0.",
  "nim.nearby": "The nim-values one move away",
  "nim.take": "take {take}",
  "nim.leave": "leave {parts}",
  "nim.missing": "none",
});
