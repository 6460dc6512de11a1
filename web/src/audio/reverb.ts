const DIES_SECONDS = 2.2;
/** The seconds round each loop, for the left ear and the right. No two share a beat. */
const LOOPS = [
  [0.0719, 0.0893, 0.1063, 0.1277],
  [0.0787, 0.0971, 0.1151, 0.1361],
];

/**
 * One side of the reverb: a short burst smears the sound, and loops of delay keep it ringing.
 * A convolver as long as the whole tail would hold the main thread for frames while it is prepared.
 */
export function reverb(from: AudioNode, burst: AudioBuffer, side: number): AudioNode {
  const { context } = from;
  const smeared = new ConvolverNode(context, { buffer: burst, disableNormalization: true });
  const out = new GainNode(context);
  from.connect(smeared).connect(out);
  for (const delayTime of LOOPS[side] ?? []) {
    const delay = new DelayNode(context, { delayTime, maxDelayTime: 0.2 });
    smeared
      .connect(delay)
      .connect(new BiquadFilterNode(context, { frequency: 2800, Q: -6 }))
      .connect(new GainNode(context, { gain: 0.001 ** (delayTime / DIES_SECONDS) }))
      .connect(delay)
      .connect(out);
  }
  return out;
}
