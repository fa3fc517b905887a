import { ProblemError } from './errors.js';
import type { ClientMessage, ServerMessage } from './types.js';

/** What the browser's WebSocket and the `ws` package have in common. */
export interface WebSocketLike {
  onopen: ((event: never) => void) | null;
  onmessage: ((event: never) => void) | null;
  onclose: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
  readonly readyState?: number;
  send(text: string): void;
  close(): void;
  terminate?(): void;
}

export type WebSocketClass = new (url: string) => WebSocketLike;

export interface ConnectionListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** With the close code, if the server sent one. */
  onDrop(code?: number): void;
}

const CLOSING = 2;
const MAX_OPENING_MS = 10_000;
const MAX_MESSAGE_BYTES = 64 * 1024;

/**
 * Copies a message, so that the caller's later changes cannot alter a resend. Throws if it is not
 * JSON or is too long: the server refuses such a message unread, so its error would carry no `ref`.
 */
export function copyForSending<Message extends ClientMessage>(message: Message): Message {
  const text = JSON.stringify(message);
  if (new TextEncoder().encode(text).length <= MAX_MESSAGE_BYTES)
    return JSON.parse(text) as Message;
  throw new ProblemError({
    type: 'about:blank',
    title: 'Content Too Large',
    status: 413,
    code: 'too_large',
    detail: `The message is over ${MAX_MESSAGE_BYTES / 1024} KiB, so it was not sent.`,
    requestId: '',
  });
}

/** Node 20 has no WebSocket. The name is a variable so that bundlers leave `ws` out. */
export async function platformWebSocket(packageName = 'ws'): Promise<WebSocketClass> {
  const { WebSocket } = globalThis as { WebSocket?: WebSocketClass };
  if (WebSocket) return WebSocket;
  const loaded: unknown = await import(/* @vite-ignore */ /* webpackIgnore: true */ packageName);
  return (loaded as { default: WebSocketClass }).default;
}

/** One WebSocket connection. Once it closes or goes silent, it calls `onDrop` and nothing after. */
export class Connection {
  private silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly socket: WebSocketLike,
    silenceMs: number,
    private readonly listener: ConnectionListener,
  ) {
    this.dropIfSilentFor(Math.min(silenceMs, MAX_OPENING_MS));
    socket.onopen = () => {
      this.dropIfSilentFor(silenceMs);
      listener.onOpen();
    };
    socket.onmessage = ({ data }: { data: string }) => {
      this.dropIfSilentFor(silenceMs);
      const message = parseMessage(data);
      if (message) listener.onMessage(message);
      else this.drop();
    };
    socket.onclose = ({ code }: { code: number }) => this.drop(code);
    socket.onerror = () => this.drop();
  }

  send(message: ClientMessage): void {
    // Until `onclose` comes, a browser would drop the message and log an error.
    if ((this.socket.readyState ?? 0) >= CLOSING) return;
    this.socket.send(JSON.stringify(message));
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.silenceTimer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    // `ws` throws if an error has no listener.
    socket.onerror = () => undefined;
    // A closing handshake on a dead connection would keep the process alive.
    if (socket.terminate) socket.terminate();
    else socket.close();
  }

  private drop(code?: number): void {
    this.close();
    this.listener.onDrop(code);
  }

  private dropIfSilentFor(ms: number): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = setTimeout(() => this.drop(), ms);
  }
}

function parseMessage(text: string): ServerMessage | null {
  try {
    return JSON.parse(text) as ServerMessage | null;
  } catch {
    return null;
  }
}
