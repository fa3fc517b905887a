/** The longest real games are a few megabytes, indented. */
const MOST_MEGABYTES = 64;

/** The JSON documents in a file, still as text: one however it is laid out, or one on each line. */
export async function documentsIn(file: File): Promise<string[]> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new Error(`This file is over ${MOST_MEGABYTES} MB, which is far larger than any game.`);
  const text = (await textOf(file)).trim();
  if (text === '') throw new Error('This file is empty.');
  const lines = text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  return lines.length > 1 && lines[0]?.endsWith('}') && lines[1]?.startsWith('{') ? lines : [text];
}

export function parseDocument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(
      text.startsWith('{')
        ? 'This is not valid JSON. If it is an export, it was cut short or changed: save the game again.'
        : 'This is not an exported game, which is a JSON file.',
    );
  }
}

/** Not `file.text()`, which ignores the byte order mark of the UTF-16 that PowerShell writes. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('This file could not be read.'));
    reader.readAsText(file);
  });
}
