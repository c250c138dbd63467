/** Calls `load` once for each key. */
export function memoize<T>(load: (key: string) => T): (key: string) => T {
  const results = new Map<string, {value: T}>();
  return key => {
    const result = results.get(key) ?? {value: load(key)};
    results.set(key, result);
    return result.value;
  };
}
