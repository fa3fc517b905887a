/** Commas separate them, except within quotes. */
const PREFERENCES = /(?:"[^"]*"|[^,])+/g;
/** A preference of RFC 7240: a name, a value that may be quoted, and parameters after a semicolon. */
const RETURN = /^return\s*=\s*("?)(\w+)\1\s*(?:;|$)/i;

/** The first `return` counts. A preference that is not understood is ignored, as the RFC requires. */
export function prefersMinimal(header: string): boolean {
  const values = header.match(PREFERENCES)?.map((one) => RETURN.exec(one.trim())?.[2]);
  return values?.find((value) => value !== undefined)?.toLowerCase() === 'minimal';
}
