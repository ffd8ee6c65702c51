// The lesson reacts to its exercise, as any page can.

const response = document.querySelector("#response");

document.querySelector<HTMLElement>("#exercise")?.addEventListener("takeaway-gameover", ({ detail }) => {
  if (!response) return;
  response.textContent = detail.firstPlayerWon
    ? "Well played. Each of your moves left a losing position, so the computer never had a chance."
    : "The computer found a way back. The note in the figure names the move that let it in; try again.";
});
