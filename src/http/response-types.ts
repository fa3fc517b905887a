// Compile-time checks of a handler's result against its response schema. Answers are not parsed at
// run time, as that would slow every move.

/** What a handler may return for a schema's type: the same fields, which may be read-only. */
export type Returnable<Shown> = Shown extends readonly (infer Item)[]
  ? readonly Returnable<Item>[]
  : Shown extends object
    ? { readonly [Key in keyof Shown as NamedKey<Key>]: Returnable<Shown[Key]> }
    : Shown;

/** TypeScript lets an object have more fields than its type. Here that would be a leak. */
export type NoUndeclaredFields<Result, Shown> = [UndeclaredFields<Result, Shown>] extends [never]
  ? unknown
  : { 'the response schema does not declare': UndeclaredFields<Result, Shown> };

/** The names of the fields, at any depth, that `Result` has and `Shown` does not. */
type UndeclaredFields<Result, Shown> = Result extends readonly (infer Item)[]
  ? UndeclaredFields<Item, Extract<Shown, readonly unknown[]>[number]>
  : Result extends object
    ? {
        [Key in keyof Result]-?: [FieldOf<Shown, Key>] extends [never]
          ? Key
          : UndeclaredFields<Result[Key], FieldOf<Shown, Key>>;
      }[keyof Result]
    : never;

type FieldOf<Shown, Key> = Shown extends object
  ? Key extends keyof Shown
    ? Shown[Key]
    : never
  : never;

/** Drops index signatures, which an interface could not satisfy. */
type NamedKey<Key> = string extends Key ? never : Key;
