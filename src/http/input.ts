import type { z } from 'zod';
import { invalidField, invalidFields, type FieldError } from '../base/refusal.js';
import { withoutNulls } from './absent-nulls.js';

export const MAX_INPUT_BYTES = 64 * 1024;
const MAX_ERRORS = 20;
const MAX_FIELD_LENGTH = 100;

const TYPE_WORDS: Partial<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'a JSON object',
  string: 'a string',
};

/** Drops a leading BOM, and refuses bad bytes rather than storing replacement characters. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for an empty input. `whole` is what errors call it: "body" or "message". */
export function parseJson(bytes: Uint8Array, whole: string): unknown {
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    throw invalidField(whole, 'must be JSON encoded as UTF-8, and not compressed');
  }
  if (text.trim() === '') return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    // It quotes the input, and strict JSON parsers would refuse half a surrogate pair.
    throw invalidField(
      whole,
      `is not valid JSON: ${(error as SyntaxError).message.toWellFormed()}`,
    );
  }
}

export function validate<Output>(schema: z.ZodType<Output>, input: unknown, whole: string): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  // Only a failure pays for dropping nulls, or for custom wording, which takes zod off its fast path.
  // A client that writes null for "unset" does so throughout, so even a null with a meaning goes.
  const retried = schema.safeParse(withoutNulls(input, [schema]), { error: wordingOf });
  if (retried.success) return retried.data;
  const errors = retried.error.issues.flatMap((issue) => errorsOf(issue, whole));
  // One message a field: a huge number, for one, breaks both its own limit and that of integers.
  const byField = new Map(errors.map((error) => [error.field, error]));
  throw invalidFields([...byField.values()].slice(0, MAX_ERRORS));
}

function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(', ')}`
        : undefined;
    case 'too_small':
      return bound(issue.origin, `at least ${issue.minimum.toString()}`);
    case 'too_big':
      return bound(issue.origin, `at most ${issue.maximum.toString()}`);
    default:
      return undefined;
  }
}

function bound(origin: string, limit: string): string {
  if (origin === 'array') return `must have ${limit} items`;
  return origin === 'string' ? `must be ${limit} characters long` : `must be ${limit}`;
}

function errorsOf(issue: z.core.$ZodIssue, whole: string): FieldError[] {
  const fieldAt = (path: PropertyKey[]) =>
    path.join('.').slice(0, MAX_FIELD_LENGTH).toWellFormed() || whole;
  if (issue.code !== 'unrecognized_keys') {
    return [{ field: fieldAt(issue.path), message: issue.message.replace(/^Invalid input: /, '') }];
  }
  return issue.keys.map((key) => ({
    field: fieldAt([...issue.path, key]),
    message: 'is not a known field: check its spelling, or leave it out',
  }));
}
