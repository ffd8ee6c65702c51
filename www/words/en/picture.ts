// What pictures say beyond their panels. A live figure does not carry these.

export const picture = {
  "picture.notAttributes": "A figure is an object of attributes, such as n and show.",
  "picture.unknownAttribute": "There is no attribute called “{text}”. Use {choices:or}.",
  "picture.unknownOption": "There is no option called “{text}”. Use {choices:or}.",
  "picture.badValue": "The value of {name} must be text, a number, a list, true or false.",
  "picture.badFormat": "The format must be {choices:or}, not “{text}”.",
  "picture.badWidth": "The width must be a whole number of pixels from {least} to {most}, not “{text}”.",
  "picture.badScale": "The scale must be a number from {least} to {most}, not “{text}”.",
  "picture.badLanguage": "The language must be {choices:or}, not “{text}”.",
  "picture.badFont": "“{text}” cannot be read as a font. Give the path of a TTF, OTF, TTC or WOFF file.",
  "picture.onlyControls":
    "A picture leaves controls out, so it would show nothing of {panels:or}. Add a panel such as stage, or give guess a formula.",
  "picture.frames":
    "This animation has {count} frames, and the limit is {limit}. Choose a smaller n, start at a later step, or make a still picture.",
  "picture.framesOfRow":
    "This animation has {count} frames, and the limit is {limit}. Choose a shorter row, start at a later step, or make a still picture.",
  "picture.pixels":
    "This picture has {count} pixels, and the limit is {limit}. Choose a smaller width or scale, or fewer panels.",
  "picture.allPixels":
    "The frames of this animation have {count} pixels together, and the limit is {limit}. Choose a smaller width, scale or n.",
  "picture.letters":
    "No font here can draw “{text}”, so the picture would have empty boxes. Install a font that has them, or make an SVG, which uses the reader’s fonts.",
  "picture.animation": "An animation in {count|one=# step|# steps}.",
  "picture.ending": "At the end:",
  "picture.more": "The list has {count} more.",
  "picture.stop": ".",

  "markdown.piles": "The piles, from pile 1: {piles}.",
  "markdown.row": "The row: {row}.",
  "markdown.secondRow": "The second player’s values: {row}.",
  "markdown.step": "Step",
  "markdown.move": "Move",
  "markdown.then": "Then",
  "markdown.position": "Position",
  "markdown.outcome": "For the player to move",
  "markdown.margin": "Margin for the player to move",
  "markdown.firstAndLast": "First stone ↓, last stone →",
  "markdown.stone": "Stone",
  "markdown.worth": "Worth",
  "markdown.sort": "First player’s lead",
  "markdown.counts": "Stones so far with its remainder",
  "markdown.running-best": "Best margin so far",
  "markdown.cut": "The first {count} positions.",
} as const;
