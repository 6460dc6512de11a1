"""Renders the page's sound offline in Chromium, and measures it."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from tests.support.page_code import run_in_node

RATE = 48_000

STRIP_TYPES = """
import { globSync, readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
process.chdir("src/audio");
const modules = globSync("**/*.ts").map((file) => [
  "/" + file.replaceAll("\\\\", "/"),
  stripTypeScriptTypes(readFileSync(file, "utf8")),
]);
console.log(JSON.stringify(Object.fromEntries(modules)));
"""

# `render` calls `each` twice a second, as the page's timer would, and posts what it hears.
SETUP = """async () => {
  for (const name of ["music/ensemble", "music/notes", "bank", "voice", "synth/effects",
                      "synth/samples"])
    Object.assign(window, await import(`/${name}.ts`));
  const made = [...samples(48000)];
  window.bank = new Bank();
  for (const sample of made) bank.add(sample);
  window.render = async (seconds, [music, ambience, effects], each) => {
    const context = new OfflineAudioContext(2, seconds * 48000, 48000);
    const ensemble = new Ensemble(context, 1);
    // With every volume down, the caller plays straight to the output.
    if (music + ambience + effects > 0) for (const sample of made) ensemble.add(sample);
    ensemble.setVolumes({ music, ambience, effects });
    for (let time = 0; time < seconds; time += 0.5)
      context.suspend(time).then(() => (each(ensemble, time, context), context.resume()));
    const heard = await context.startRendering();
    const body = new Blob([heard.getChannelData(0), heard.getChannelData(1)]);
    await fetch("/", { method: "POST", body });
  };
}"""


class SoundRenderer:
    """A page that holds the audio modules, and sends back the samples that they make."""

    def __init__(self, page, takes):
        self.page, self._takes = page, takes

    def render(self, seconds, volumes, each):
        """Both channels. `each` is script that sees `ensemble`, `time` and `context`."""
        self.page.evaluate(
            f"render({seconds}, {list(volumes)}, (ensemble, time, context) => {{ {each} }})"
        )
        return np.frombuffer(self._takes.pop(), np.float32).reshape(2, -1)

    def mood(self, name, seconds=60, volumes=(1, 1, 1)):
        urgency = f"time / {seconds}" if name == "torrent" else 0
        each = f"ensemble.setMood('{name}', {urgency}); ensemble.advance(0.7)"
        return self.render(seconds, volumes, each)


@contextmanager
def sound_renderer(browser):
    modules, takes = run_in_node(STRIP_TYPES), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            kind = "javascript" if self.path in modules else "html"
            self.send_header("Content-Type", f"text/{kind}")
            self.end_headers()
            self.wfile.write(modules.get(self.path, "").encode())

        def do_POST(self):
            takes.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.evaluate(SETUP)
            yield SoundRenderer(page, takes)
        finally:
            server.shutdown()


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound), dtype=float) + 1e-20)


def click(sound):
    """The largest peak near the top of the spectrum, where only a break in the wave reaches.

    The eighth difference is scaled so that a step reads as its own height.
    """
    return np.abs(np.diff(sound, 8)).max() / 35


def cents_off(sound, pitch):
    """How far the strongest partial within three semitones of a MIDI pitch lies from it."""
    wanted, size = 440 * 2 ** ((pitch - 69) / 12), 2**19
    spectrum = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), size))
    low, high = (round(wanted * 2 ** (side / 4) * size / RATE) for side in (-1, 1))
    found = (low + spectrum[low:high].argmax()) * RATE / size
    return 1200 * np.log2(found / wanted)
