/** Unlike `hostname`, this has no brackets around an IPv6 address. */
export function bareHostOf(url: URL | string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}
