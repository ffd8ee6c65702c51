// The question and the quiz.

import { learn } from "../learnt.js";

export const exercise = learn({
  "question.setting": "{player|you=# move|# moves} first, and neither side makes a mistake.",
  "question.move": "With which first move?",
  "question.claim": "Your answer: {player|you=# win|# wins} from {position}.",
  "question.back": "Change my answer",
  "question.amount": "Amount to take",
  "question.right": "Right: {player|you=# win|# wins} from {position}.",
  "question.wrong": "No: {player|you=# win|# wins} from {position}.",
  "question.wrongMove": "{player} can win, but not with that move.",
  "question.told": "{player|you=# win|# wins} from {position}.",
  "question.reply":
    "If {first|you=# take|# takes} {move}, {second|you=# take|# takes} {reply} and {second|you=leave|leaves} {left}, a losing position for {first}.",
  "question.noReply": "If {first|you=# take|# takes} {move}, {second} cannot move, and here that wins.",
  "question.met": "After “{act}”, {second|you=# win|# wins} with “{reply}”.",
  "question.stuck": "After “{act}”, {second} cannot move, and here that wins.",
  "question.better": "Taking {better} wins.",
  "question.another": "Another",

  "quiz.switch": "Quiz me",
  "quiz.question": "Is {position} winning or losing for the player to move?",
  "quiz.questionValue": "What is the nim-value of {position}?",
  "quiz.stepOn": "Next question",
  "quiz.finish": "Finish",
  "quiz.end": "That is the end of the quiz.",
  "quiz.endSkipped": "The end, with {count|one=# question|# questions} skipped.",
  "quiz.cut": "The run is cut off, so the quiz ends.",
  "quiz.again": "Start again",
  "quiz.winning": "Winning",
  "quiz.losing": "Losing",
  "quiz.right": "Last answer: right.",
  "quiz.right.winning": "Right: {position} is winning.",
  "quiz.right.losing": "Right: {position} is losing.",
  "quiz.right.value": "Right: {position} has value {value}.",
  "quiz.wrong.winning": "No: {position} is winning.",
  "quiz.wrong.losing": "No: {position} is losing.",
  "quiz.wrong.value": "No: {position} has value {value}.",
  "quiz.score": "{right} of {asked} right",
});
