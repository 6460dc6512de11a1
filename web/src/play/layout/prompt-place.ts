// Where a prompt stands, along one axis of the space that it shares with the table. No DOM.

export type Span = readonly [from: number, to: number];

/** All are measured from the edge that the prompt prefers. */
export interface PromptPlace {
  /** How far the table moves away from that edge. It keeps its size. */
  shift: number;
  at: number;
  /** The room that the prompt has. If it needs more, it scrolls. */
  most: number;
  /** Whether it lies over any tile. */
  covers: boolean;
}

/** The stretches of the room that no span lies on, once the table's near edge is at `start`. */
function gapsIn(room: number, start: number, spans: readonly Span[]): Span[] {
  const gaps: Span[] = [];
  let from = 0;
  for (const [near, far] of spans.toSorted((a, b) => a[0] - b[0])) {
    gaps.push([from, near + start]);
    from = Math.max(from, far + start);
  }
  return [...gaps, [from, room]];
}

const length = ([from, to]: Span) => to - from;

/**
 * The `spoken` tiles must stay in sight, and the `others` do if they can. Both are measured from
 * the table's near edge.
 */
export function placePrompt(
  room: number,
  table: number,
  prompt: number,
  spoken: readonly Span[],
  others: readonly Span[] = [],
): PromptPlace {
  const slack = Math.max(0, room - table) / 2;
  const shift = Math.min(slack, Math.max(0, prompt - slack));
  for (const covers of [false, true]) {
    const spans = covers ? spoken : [...spoken, ...others];
    const near = gapsIn(room, slack + shift, spans)[0];
    if (near && length(near) >= prompt) return { shift, at: 0, most: length(near), covers };
    const far = gapsIn(room, slack - shift, spans).at(-1);
    if (far && length(far) >= prompt)
      return { shift: -shift, at: room - prompt, most: prompt, covers };
  }
  const [gap = [0, room]] = gapsIn(room, slack + shift, spoken).sort(
    (a, b) => length(b) - length(a),
  );
  return { shift, at: gap[0], most: length(gap), covers: true };
}
