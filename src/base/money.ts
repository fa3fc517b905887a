const grouped = new Intl.NumberFormat('en-US');

export function dollars(amount: number): string {
  return `$${grouped.format(amount)}`;
}

export function dollarRange({ min, max }: { min: number; max: number }): string {
  return min === max ? dollars(min) : `${dollars(min)} to ${dollars(max)}`;
}

export function roundDown(amount: number, step: number): number {
  return Math.floor(amount / step) * step;
}
