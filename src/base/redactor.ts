/** The forms in which a secret can appear in output: verbatim, line by line, and in the common encodings. */
function variantsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map(line => line.trim());
  // A key's armour and its short last line are not secret, and redacting them would mask unrelated text.
  const parts = lines.length > 1 ? lines.filter(line => line.length >= 8 && !line.startsWith('-----')) : lines;
  const encoded = [
    Buffer.from(secret).toString('base64').replace(/=+$/, ''),
    encodeURIComponent(Buffer.from(secret).toString()),
    JSON.stringify(secret).slice(1, -1),
  ];
  return [secret, ...parts, ...encoded].filter(variant => variant.trim() !== '');
}

/** Holds every secret of a run. All text passes through it before it reaches a log, a comment or a file. */
export class Redactor {
  #variants: string[] = [];
  readonly #onSecret: (variant: string) => void;

  /** `onSecret` is called with each new one-line variant, so that the Action can have the runner mask it too. */
  constructor(onSecret: (variant: string) => void = () => {}) {
    this.#onSecret = onSecret;
  }

  add(secret: string | undefined): void {
    if (!secret?.trim()) return;
    const added = [...new Set(variantsOf(secret))].filter(variant => !this.#variants.includes(variant));
    this.#variants = [...this.#variants, ...added].sort((a, b) => b.length - a.length);
    for (const variant of added) if (!/[\r\n]/.test(variant)) this.#onSecret(variant);
  }

  redact(text: string): string {
    return this.#variants
      .reduce((rest, variant) => rest.replaceAll(variant, '***'), text)
      .replace(/\b(K10[0-9a-f]{64}::)\S+/g, '$1***');
  }
}
