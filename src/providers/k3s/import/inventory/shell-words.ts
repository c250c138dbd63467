const PIECE = /\s+|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\#]+|#)/sy;

/** Splits text as a shell would, expanding nothing. Undefined if a quote is left open. */
export function shellWords(text: string, {comments = false} = {}): string[] | undefined {
  const words: string[] = [];
  let inWord = false;
  for (let at = 0; at < text.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const match = PIECE.exec(text);
    if (!match) return undefined;
    const [, single, double, escaped, bare] = match;
    if (comments && bare === '#') break;
    const piece = single ?? double?.replace(/\\(["\\])/g, '$1') ?? (escaped === '\n' ? undefined : escaped) ?? bare;
    if (piece !== undefined) words.push((inWord ? words.pop() : '') + piece);
    inWord = piece !== undefined;
  }
  return words;
}
