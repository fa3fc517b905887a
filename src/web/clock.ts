/** The Date header counts whole seconds and takes time to arrive, so less than this is noise. */
const NOISE_MS = 3000;

let skewMs = 0;

/** The time by the server's clock, which sets the deadlines. The device's may be wrong. */
export function serverNow(): number {
  return Date.now() + skewMs;
}

export async function fetchAndSetClock(request: Request): Promise<Response> {
  // Going back to a page would show cached answers unchecked, with their old Date.
  const response = await fetch(request, { cache: 'no-store' });
  const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
  if (!Number.isNaN(skew)) skewMs = Math.abs(skew) > NOISE_MS ? skew : 0;
  return response;
}
