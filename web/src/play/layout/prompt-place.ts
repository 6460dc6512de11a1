// Where a prompt stands, along one axis of the space that it shares with the table. No DOM.

export type Span = readonly [from: number, to: number];

/** All are measured from the edge that the prompt prefers. */
export interface PromptPlace {
  /** How far the table moves away from that edge. It keeps its size. */
  shift: number;
  at: number;
  /** The room that the prompt has. If it needs more, it scrolls. */
  most: number;
}

/** `spoken` are the tiles that must stay in sight, measured from the table's near edge. */
export function placePrompt(
  room: number,
  table: number,
  prompt: number,
  spoken: readonly Span[],
): PromptPlace {
  const slack = Math.max(0, room - table) / 2;
  const shift = Math.min(slack, Math.max(0, prompt - slack));
  const gaps: Span[] = [];
  let from = 0;
  for (const [near, far] of spoken.toSorted((a, b) => a[0] - b[0])) {
    gaps.push([from, near + slack + shift]);
    from = Math.max(from, far + slack + shift);
  }
  const length = ([from, to]: Span) => to - from;
  const last: Span = [from, room];
  const longest = [...gaps, last].reduce((one, two) => (length(two) > length(one) ? two : one));
  const gap = [gaps[0] ?? last, last].find((gap) => length(gap) >= prompt) ?? longest;
  const atFarEdge = gap === last && gaps.length > 0;
  return { shift, at: atFarEdge ? Math.max(from, room - prompt) : gap[0], most: length(gap) };
}
