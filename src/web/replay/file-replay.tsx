import { useRef, useState } from 'preact/hooks';
import { titleOf } from '../terms.js';
import { useTitle } from '../title.js';
import { explain } from '../ui/explain.js';
import { Choice } from '../ui/fields.js';
import { useRefocus } from '../ui/focus.js';
import { Alert } from '../ui/layout.js';
import { documentsIn, parseDocument } from './export-file.js';
import { openRecording } from './open-recording.js';
import type { Recording } from './recording.js';
import { Replay } from './replay.js';

interface Opened {
  readonly fileName: string;
  readonly documents: readonly string[];
  /** Which of the documents is shown. */
  readonly index: number;
  readonly recording?: Recording;
  readonly error?: unknown;
}

/** Replays an export from the player's own disk. The file is not sent anywhere. */
export function FileReplay() {
  const [opened, setOpened] = useState<Opened>();
  const latest = useRef(0);
  const { fileName, documents = [], index = 0, recording, error } = opened ?? {};
  useTitle(recording ? titleOf(recording.game) : 'Open a saved game');
  useRefocus(recording);

  async function open(name: string, reading: Promise<readonly string[]>, wanted: number) {
    const attempt = ++latest.current;
    let next: Opened = { fileName: name, documents: [], index: wanted };
    try {
      next = { ...next, documents: await reading };
      const document = parseDocument(next.documents[wanted] ?? '');
      next = { ...next, recording: await openRecording(document) };
    } catch (failure) {
      next = { ...next, error: failure };
    }
    if (attempt === latest.current) setOpened(next);
  }

  return (
    <div class="stack">
      {fileName !== undefined && documents.length > 1 && (
        <Choice
          label="Game in the file"
          value={index}
          choices={documents.map((_, at) => [at, `${at + 1} of ${documents.length}`])}
          onChange={(at) => void open(fileName, Promise.resolve(documents), at)}
        />
      )}
      {recording ? (
        <Replay
          key={index}
          recording={recording}
          start={{ seq: 0, seat: null }}
          exit={
            <button type="button" onClick={() => setOpened(undefined)}>
              Close
            </button>
          }
        />
      ) : (
        <section class="panel narrow">
          <h1>Open a saved game</h1>
          <p>
            Watch the replay of a game from any Outcry server. <b>Save as a file</b>, under a
            finished game's result, makes such a file. It stays on this device.
          </p>
          <label class="field">
            <span>An exported game</span>
            <input
              type="file"
              onChange={({ currentTarget: input }) => {
                const file = input.files?.[0];
                if (file) void open(file.name, documentsIn(file), 0);
                // Cleared, or choosing the same file again would fire no event.
                input.value = '';
              }}
            />
          </label>
          {error !== undefined && (
            <Alert>
              <bdi>{fileName}</bdi>: {explain(error)}
            </Alert>
          )}
        </section>
      )}
    </div>
  );
}
