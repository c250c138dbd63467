/** What a plan shows in place of such a value. */
export const HIDDEN = '(hidden)';

/** Whether a name, or a `name=value`, may be or hold a credential. */
export function looksSecret(text: string): boolean {
  return /token|secret(?!s-encryption)|pass(?!through)|credential|vault|(access|api|join)[-_]?key|\bauth$|:\/\/[^/]*@/i.test(
    text,
  );
}
