/** Less than this is about one packet, and is not worth the time. */
export const COMPRESS_FROM_BYTES = 2048;

/** By name, with a weight above 0. */
export function acceptsGzip(acceptEncoding = ''): boolean {
  return /(?:^|,)\s*gzip\s*(?:;\s*q=(?:1|0\.0*[1-9])|,|$)/i.test(acceptEncoding);
}
