/** `whose` is such as "Your" or "Ann’s". */
export function describeTurn(
  whose: string,
  { before, after }: { before: number; after: number },
): string {
  const verb = after > before ? 'rose' : 'fell';
  return `${whose} chance ${verb} from ${inPercent(before)} to ${inPercent(after)}.`;
}

export function inPercent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
