// Presses a pair as soon as the table is in sight, and notes when each thing happened. Only the
// engine changes the score, so a new score shows that it has judged the taps.
(cells) => {
  const marks = (window.marks = {});
  const score = () => document.querySelector('[data-hud="score"]')?.textContent;
  const tiles = () => cells.map((cell) => document.querySelector(`[data-cell="${cell}"]`));
  const drawn = (tile) => tile?.querySelector("img")?.complete;

  function press() {
    marks.table = performance.now();
    const before = score();
    for (const tile of tiles()) {
      tile.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    }
    new MutationObserver(() => {
      if (score() !== before) marks.judged ??= performance.now();
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }

  // A timer that is set in a frame runs once that frame has been drawn.
  const look = () => (tiles().every(drawn) ? setTimeout(press) : requestAnimationFrame(look));
  requestAnimationFrame(look);
};
