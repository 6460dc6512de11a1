const GLIDE_SECONDS = 1.2;
// Each ear hears the loop from its own place, at its own speed, swelling in its own time.
const EARS = [
  { pan: -0.7, speed: 0.957, from: 0, swellHz: 0.071 },
  { pan: 0.7, speed: 1.031, from: 3.3, swellHz: 0.047 },
];

/** A loop of stream or rain, played so that it never comes round the same. */
export class Flow {
  readonly #level: GainNode;
  readonly #ears: { source: AudioBufferSourceNode; speed: number }[];

  constructor(to: AudioNode, buffer: AudioBuffer) {
    const { context } = to;
    this.#level = new GainNode(context, { gain: 0 });
    this.#level.connect(to);
    this.#ears = EARS.map(({ pan, speed, from, swellHz }) => {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      const swell = new GainNode(context);
      const tide = new OscillatorNode(context, { frequency: swellHz });
      tide.connect(new GainNode(context, { gain: 0.25 })).connect(swell.gain);
      source.connect(swell).connect(new StereoPannerNode(context, { pan })).connect(this.#level);
      source.start(0, from);
      tide.start();
      return { source, speed };
    });
  }

  set(level: number, flow: number): void {
    const now = this.#level.context.currentTime;
    this.#level.gain.setTargetAtTime(level, now, GLIDE_SECONDS);
    for (const { source, speed } of this.#ears)
      source.playbackRate.setTargetAtTime(speed * flow, now, GLIDE_SECONDS);
  }
}
