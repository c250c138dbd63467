/** `$784,896`. Cents are shown only where whole dollars would look like nothing. */
export function formatDollars(amount: number): string {
  return `$${amount > 0 && amount < 1 ? amount.toFixed(2) : Math.round(amount).toLocaleString('en-US')}`;
}
