/** A ranking entry as the server tells of it. */
export interface Entry {
  id: string;
  ranking: string;
  name: string | null;
  own: boolean;
  score: number;
  pairs: number;
  ms: number;
  place?: number;
}

export interface Ranking {
  top: Entry[];
  own: Entry | null;
}

/** A campaign's total has stages in place of a record. */
export interface Replay extends Entry {
  record: unknown;
  stages: Entry[];
}
