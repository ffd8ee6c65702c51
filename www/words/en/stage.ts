// The stage and its caption.

import { learn } from "../learnt.js";

export const stage = learn({
  "amount.power": "{take} = {base}{exponent:raised}",
  "amount.share": "{take} = {pile} ÷ {rows}",

  "stage.took": "took {count}",
  "stage.stones": "{count|one=stone|stones}",
  "stage.onBoard": "on the board",
  "stage.square": "{side} × {side}",
  "stage.start": "start: {count}",
  "stage.pile": "pile {pile}",
  "stage.largest": "largest pile: {count}",
  "stage.span": "Piles {from} to {to} of {count}",
  "stage.touch": "touch the pile to take",
  "stage.touchBriefly": "touch the pile",
  "stage.touchAgain": "touch again to take",
  "stage.touchAgainBriefly": "touch again",
  "stage.leaving": "leaving {position}",
  "stage.control":
    "The stones, with {count|one=# move|# moves}. Choose {count|one=it with an arrow key|one with the left and right arrow keys}, and make it with Enter.",
  "caption.starts": "{player|you=# start|# starts} with {count|one=# stone|# stones}",
  "caption.startsOnBoard": "{player|you=# start|# starts} with {count} on the board",
  "caption.startsPiles": "{player|you=# start|# starts} with {position}",
  "caption.takes": "{player|you=# take|# takes} {amount}, leaving {position}",
  "caption.takesFromPile": "{player|you=# take|# takes} {amount} from pile {pile}, leaving {position}",
  "caption.over": "{player} cannot move, so {winner|you=# win|# wins}.",
  "caption.winning": "{position} is a winning position for {player}.",
  "caption.losing": "{position} is a losing position for {player}.",
  "caption.pilesWinning": "This is a winning position for {player}.",
  "caption.pilesLosing": "This is a losing position for {player}.",
  "caption.toMove": "{player|you=It is your move|# is to move}.",
});
