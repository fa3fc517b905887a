/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

export function download(fileName: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function downloadJson(fileName: string, data: unknown): void {
  download(fileName, 'application/json', `${JSON.stringify(data, null, 2)}\n`);
}
