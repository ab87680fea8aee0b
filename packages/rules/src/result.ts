/** An expected failure, such as a bad FEN or an illegal move, is a value. */
export type Result<T, E> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: E };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const fail = <E>(error: E): Result<never, E> => ({ ok: false, error });

/** The value of a result that cannot have failed. Throws if it has. */
export function unwrap<T, E>(result: Result<T, E>): T {
  if (result.ok) return result.value;
  const { error } = result;
  throw new Error(`Unwrapped a failure: ${JSON.stringify(error)}`, {
    cause: error,
  });
}
