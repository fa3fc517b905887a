const SIGN = String.raw`(?:(?:US)?\$|[€£]|USD|dollars?)`;
const SIGNS = new RegExp(String.raw`^\(?\s*${SIGN}?\s*|\s*${SIGN}?\s*\)?$`, 'gi');
/** Three digits after a mark are always thousands, as values are whole dollars. */
const NUMBER = /^(\d+|\d{1,3}(?:[,.'’ ]\d{3})+)(?:[.,](\d{1,2})|[.,]-)?$/;
const IN_THOUSANDS = /^(\d+)(?:[.,](\d{1,3}))? ?k$/i;

/** A sum as people and spreadsheets write it: "1500", "$1,500.00", "1.500 €", "1.5k". Else null. */
export function readAmount(text: string): number | null {
  const bare = text.normalize('NFKC').trim().replace(SIGNS, '');
  const [, thousands, rest = ''] = IN_THOUSANDS.exec(bare) ?? [];
  if (thousands) return Number(thousands + rest.padEnd(3, '0'));
  const [, whole, cents = '0'] = NUMBER.exec(bare) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, '')}.${cents}`) : null;
}

export function hasCurrencySign(text: string): boolean {
  return new RegExp(SIGN, 'i').test(text);
}
