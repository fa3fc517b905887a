/** An extension point: the handlers that later modules add, which run one after another. */
export class Hooks<Args extends unknown[]> {
  private readonly handlers: ((...args: Args) => Promise<unknown>)[] = [];

  readonly add = (handler: (...args: Args) => Promise<unknown>): void => {
    this.handlers.push(handler);
  };

  async run(...args: Args): Promise<void> {
    for (const handler of this.handlers) await handler(...args);
  }
}
