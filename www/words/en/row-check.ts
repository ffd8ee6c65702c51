// Check my program, where each answer follows its row or its piles.

import { learn } from "../learnt.js";

export const rowCheck = learn({
  "check.row.example": "What the driver prints, or inputs of your own, each with its answer",
  "check.row.whole":
    "In a whole program, move the work into {name}, which takes the values and returns the answer, and remove the part that reads the input.",
  "check.row.right": "No mistakes on {count|one=# input|# inputs}.",
  "check.row.longest": "The longest has {count|one=# stone|# stones}. This checks the answers, and not the speed.",
  "check.row.wrong": "The shortest row that fails has {count|one=# stone|# stones}.",
  "check.piles.longest": "The longest has {count|one=# pile|# piles}. This checks the answers, and not the speed.",
  "check.piles.wrong": "The shortest input that fails has {count|one=# pile|# piles}.",
  "check.row.tally": "Inputs that fail: {wrong} of {count}.",
  "check.row.watch": "Watch this game",
  "check.row.input": "Input",
  "check.row.said": "Your program",
  "check.row.none": "no answer",
  "check.row.source": "From {line}.",
  "check.row.greedy": "They match a known mistake exactly: greedily making the move that gains the most at once.",
  "check.row.swapped": "They match a known mistake exactly: each is the answer for the other player.",
  "check.row.overflow": "The right answer does not fit in 32 bits. Use a 64-bit type, such as long long.",
  "check.row.unjudged": "The judge would not set this row.",
});
