// Asking before telling: a hidden answer, the question and the quiz.

export const exercise = {
  "secret.question": "Who wins from {position}?",
  "secret.withheld": "This view would give the answer away.",
  "secret.afterQuestion": "Answer the question to see this.",
  "secret.afterQuiz": "Finish the quiz to see this.",
  "secret.reveal": "Show the answer",
  "secret.play": "Play it to find out",
  "secret.start": "Start the game",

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
  "question.better": "Taking {better} wins.",
  "question.another": "Another",

  "quiz.switch": "Quiz me",
  "quiz.question": "Is {position} winning or losing for the player to move?",
  "quiz.stepOn": "Skip to the next question",
  "quiz.end": "That is the end of the quiz.",
  "quiz.again": "Start again",
  "quiz.winning": "Winning",
  "quiz.losing": "Losing",
  "quiz.right.winning": "Right: {position} is winning.",
  "quiz.right.losing": "Right: {position} is losing.",
  "quiz.wrong.winning": "No: {position} is winning.",
  "quiz.wrong.losing": "No: {position} is losing.",
  "quiz.score": "{right} of {asked} right",
} as const;
