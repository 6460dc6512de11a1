// How long the words stay. The rack goes on pointing at the hint.
const WORDS_MS = 8000;

/**
 * Whether a player who is stuck should be reminded of the hint. Call it as a component starts.
 * The wait begins again whenever `progress` changes, and `afterMs` is null where none is due.
 */
export function reminder(afterMs: () => number | null, progress: () => unknown) {
  const state = $state({ points: false, speaks: false });
  const wait = $derived(afterMs());
  $effect(() => {
    progress();
    if (wait === null) return;
    const timers = [
      setTimeout(() => Object.assign(state, { points: true, speaks: true }), wait),
      setTimeout(() => (state.speaks = false), wait + WORDS_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      Object.assign(state, { points: false, speaks: false });
    };
  });
  return state;
}
