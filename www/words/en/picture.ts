// What pictures say beyond their panels. A live figure does not carry these.

export const picture = {
  "picture.cut": "The first {count} moves of a longer game.",
  "markdown.piles": "The piles, from pile 1: {piles}.",
  "markdown.step": "Step",
  "markdown.move": "Move",
  "markdown.then": "Then",
  "markdown.outcome": "For the player to move",
  "markdown.cut": "The first {count} positions.",
} as const;
