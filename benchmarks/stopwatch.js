// Put into the page before it loads. It times each press until the engine's last word on it.
(() => {
  const watch = { pressedAt: 0, unanswered: [], lap: null, view: null };
  window.watch = watch;
  for (const name of ["pointerdown", "pointerup"]) {
    // A tile acts when it is pressed, and a button when it is let go.
    addEventListener(name, (event) => (watch.pressedAt = event.timeStamp), true);
  }
  const { postMessage } = Worker.prototype;
  const pressed = (command) => !["load", "tick", "prepare"].includes(command.do);
  let timed = null;
  let lap = null;

  function hear({ data }) {
    const now = performance.now();
    const answered = data.answer ? watch.unanswered.shift() : null;
    watch.view = JSON.parse(data.reply).view;
    if (answered && pressed(answered)) timed = answered;
    if (timed && !watch.view.waiting) {
      const sent = data.sentAt - performance.timeOrigin;
      lap?.([sent - timed.pressedAt, now - timed.pressedAt]);
      timed = null;
    }
  }

  Worker.prototype.postMessage = function (command) {
    this.addEventListener("message", hear);
    const sent = { ...JSON.parse(command), pressedAt: watch.pressedAt };
    watch.unanswered.push(sent);
    if (pressed(sent)) {
      watch.lap = new Promise((resolve) => (lap = resolve));
    }
    postMessage.call(this, command);
  };
})();
