/** A clock whose time passes only by sleeping. */
export function fakeClock() {
  const sleeps: number[] = [];
  return {
    sleeps,
    now: () => sleeps.reduce((sum, ms) => sum + ms, 0),
    sleep: async (ms: number) => void sleeps.push(ms),
  };
}
