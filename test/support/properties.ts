import fc from 'fast-check';

/** Checks a property with a fixed seed, so that every run uses the same cases. */
export function assertProperty<T>(property: fc.IProperty<T>, numRuns = 200): void {
  fc.assert(property, {seed: 20261225, numRuns});
}
