import { Ensemble } from "./music/ensemble.ts";
import type { Sample } from "./synth/samples.ts";

/** An ensemble whose samples arrive one to a task. It can play each effect as soon as that is in. */
export function load(context: AudioContext, whenWhole: () => void): Ensemble {
  const ensemble = new Ensemble(context, Math.floor(Math.random() * 2 ** 32));
  const worker = new Worker(new URL("./synth/worker.ts", import.meta.url), { type: "module" });
  worker.onerror = (error) => {
    error.preventDefault();
    worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<Sample | null>) => {
    if (data) {
      worker.postMessage(context.sampleRate);
      ensemble.add(data);
    } else {
      worker.terminate();
      whenWhole();
    }
  };
  worker.postMessage(context.sampleRate);
  return ensemble;
}
