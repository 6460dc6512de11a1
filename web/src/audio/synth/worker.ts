// Makes the samples off the main thread. Each message asks for the next; null ends them.
import { type Sample, samples } from "./samples.ts";

let making: Generator<Sample> | undefined;

self.onmessage = ({ data: rate }: MessageEvent<number>) => {
  making ??= samples(rate);
  const next = making.next();
  if (next.done) postMessage(null);
  else postMessage(next.value, { transfer: [next.value.wave.buffer] });
};
