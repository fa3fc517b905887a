import { kitOf } from '../registry.js';
import { isolated } from '../words.js';

export interface TypedText {
  text: string | null;
  cardNames?: readonly string[];
}

/** Those that the creator of a game or a tournament typed. */
export function cardNamesIn({ type, options }: { type: string; options: object }): string[] {
  return kitOf(type)?.words.typedNames?.(options) ?? [];
}

/** What a report shows the admins. */
export function Quoted({ text, cardNames = [] }: TypedText) {
  return (
    <>
      {text !== null && <blockquote dir="auto">{text}</blockquote>}
      {cardNames.length > 0 && (
        <blockquote>
          <span class="hint">Card names:</span> {cardNames.map(isolated).join(', ')}
        </blockquote>
      )}
    </>
  );
}
