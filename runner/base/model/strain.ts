/** One of the ways in which an input can be as large as it may. */
export interface Strain {
  /** A total, or a count of tests, goes to a few huge rounds or to many small ones. */
  readonly rounds: 'few' | 'many';
  /** How the values lie in their ranges. */
  readonly spread: 'even' | 'highest' | 'lowest' | 'ends' | 'rising' | 'falling' | 'few';
  /** Where sizes share a ceiling, as in `n * m <= 1e6`, which of them gets the most. */
  readonly lean: 'first' | 'even' | 'last';
}
