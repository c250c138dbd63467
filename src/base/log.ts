/** Live progress. Each implementation redacts secrets and escapes the text, so hosts' output is safe to log. */
export interface Log {
  /** `where` is what the line is about: `lab/gpu big-box`, `train`, or an address. */
  info(where: string, text: string): void;
  warn(where: string, text: string): void;
}
