// Put into the page before it loads. It times each press until the page has read the engine's last
// word on it, whether that came as a message or through shared memory.
(() => {
  const watch = { pressedAt: 0, lap: null, view: null };
  window.watch = watch;
  for (const name of ["pointerdown", "pointerup"]) {
    // A tile acts when it is pressed, and a button when it is let go.
    addEventListener(name, (event) => (watch.pressedAt = event.timeStamp), true);
  }
  const { postMessage } = Worker.prototype;
  const { parse } = JSON;
  let commands = 0;
  let answers = 0;
  let timed = null;

  Worker.prototype.postMessage = function (command) {
    if (typeof command === "string") {
      commands++;
      if (["tap", "use", "start"].includes(parse(command).do)) {
        const { pressedAt } = watch;
        watch.lap = new Promise((stop) => (timed = { number: commands, pressedAt, stop }));
      }
    }
    postMessage.call(this, command);
  };

  JSON.parse = (text) => {
    const letter = parse(text);
    if (!letter?.reply) return letter;
    if (letter.answer) answers++;
    watch.view = letter.reply.view;
    if (timed && answers >= timed.number && !watch.view.waiting) {
      timed.stop(performance.now() - timed.pressedAt);
      timed = null;
    }
    return letter;
  };
})();
