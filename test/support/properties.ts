import fc from 'fast-check';

/** Checks a property on the same cases every time. */
export function assertProperty<T>(property: fc.IProperty<T>, numRuns = 200): void {
  fc.assert(property, {seed: 20261225, numRuns});
}
