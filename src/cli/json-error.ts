import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';

const CUT_SHORT = 'The JSON stops in the middle, so the file was cut short: download it again.';
const MORE_FOLLOWS =
  'More follows the first JSON document. Several exports must be one to a line, as `jq -c .` writes them.';

/** What a word, number or string gives when the text ends inside it. */
const UNFINISHED_TOKEN = ['InvalidSymbol', 'UnexpectedEndOfNumber', 'UnexpectedEndOfString'];

/**
 * Words the first error in a text that starts with `{` or `[`. Slower than JSON.parse: try that
 * first. The parser recurses, so check the text's depth first too.
 */
export function describeJsonError(text: string, firstLine: number): string | null {
  let depth = 0;
  const enter = () => {
    depth++;
  };
  const leave = () => {
    depth--;
  };
  // The visitor has no way to stop the parser but to throw.
  const onError: JSONVisitor['onError'] = (errorCode, offset, length, linesBefore) => {
    const code = printParseErrorCode(errorCode);
    if (offset === text.length) throw new SyntaxError(CUT_SHORT);
    if (depth === 0) throw new SyntaxError(MORE_FOLLOWS);
    if (offset + length === text.length && UNFINISHED_TOKEN.includes(code))
      throw new SyntaxError(CUT_SHORT);
    const words = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    throw new SyntaxError(`The JSON is damaged on line ${firstLine + linesBefore}: ${words}.`);
  };

  try {
    visit(
      text,
      { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
      { disallowComments: true },
    );
    return null;
  } catch (error) {
    if (error instanceof SyntaxError) return error.message;
    throw error;
  }
}
