import type { Instrument } from "./music/notes.ts";
import { reverb } from "./reverb.ts";

export type Channel = "music" | "ambience" | "effects";

const PANS: Record<Instrument, number> = { guzheng: -0.2, pipa: 0.35, roll: 0.35, dizi: 0.15 };
const SENDS = { music: 1, effects: 0.35 };
/** The limiter leaves all below its knee alone, and takes peaks of up to `HEADROOM`. */
const [KNEE, HEADROOM] = [0.8, 3];

/** The nodes that last: three volumes, a reverb and a limiter. */
export class Mixer {
  readonly channels: Record<Channel, GainNode>;
  readonly panners: Record<Instrument, AudioNode>;
  readonly #context: BaseAudioContext;
  readonly #send: GainNode;
  readonly #echoes: ChannelMergerNode;
  #sides = 0;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    const sum = new GainNode(context, { gain: 1 / HEADROOM });
    // A compressor would delay every effect by its look-ahead.
    sum.connect(new WaveShaperNode(context, { curve: limit() })).connect(context.destination);
    const channel = () => {
      const node = new GainNode(context, { gain: 0 });
      node.connect(sum);
      return node;
    };
    this.channels = { music: channel(), ambience: channel(), effects: channel() };
    const seat = (instrument: Instrument) => {
      const node = new StereoPannerNode(context, { pan: PANS[instrument] });
      node.connect(this.channels.music);
      return node;
    };
    this.panners = {
      guzheng: seat("guzheng"),
      pipa: seat("pipa"),
      roll: seat("roll"),
      dizi: seat("dizi"),
    };
    this.#send = new GainNode(context, { channelCount: 1, channelCountMode: "explicit" });
    for (const name of ["music", "effects"] as const)
      this.channels[name].connect(new GainNode(context, { gain: SENDS[name] })).connect(this.#send);
    this.#echoes = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.#echoes.connect(sum);
  }

  /** Left, then right. */
  addEcho(burst: AudioBuffer): void {
    const side = this.#sides++;
    reverb(this.#send, burst, side).connect(this.#echoes, 0, side);
  }

  /** From 0 to 1, squared so that a slider's travel sounds even. */
  setVolume(channel: Channel, volume: number): void {
    this.channels[channel].gain.setTargetAtTime(volume ** 2, this.#context.currentTime, 0.02);
  }
}

function limit(): Float32Array<ArrayBuffer> {
  const half = 512;
  return new Float32Array(2 * half + 1).map((_, i) => {
    const size = Math.abs(i / half - 1) * HEADROOM;
    const room = 0.98 - KNEE;
    const limited = size < KNEE ? size : KNEE + room * Math.tanh((size - KNEE) / room);
    return Math.sign(i - half) * limited;
  });
}
