// All that a socket is sent in one turn leaves in one plain write. Through `ws`,
// each message is two, and their parts linger in the heap's old generation.
import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import type { ServerMessage } from '../../club/match/messages.ts';

/** A page this far behind with its reading is as good as gone. */
const MOST_UNREAD_BYTES = 4_000_000;
const WHOLE_TEXT = 0x81;

/** RFC 6455, 5.2: the length takes 7 bits, or else 16 or 64 more. */
export function frameOf(message: ServerMessage): Buffer {
  const text = JSON.stringify(message);
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

export class Outlet {
  readonly #socket: WebSocket;
  readonly #wire: Writable;
  #unsent: Buffer | undefined;

  constructor(socket: WebSocket, wire: Writable) {
    this.#socket = socket;
    this.#wire = wire;
  }

  tell(message: ServerMessage): void {
    this.send(frameOf(message));
  }

  send(frame: Buffer): void {
    if (!this.#unsent) process.nextTick(() => this.flush());
    this.#unsent = this.#unsent ? Buffer.concat([this.#unsent, frame]) : frame;
  }

  flush(): void {
    const [socket, bytes] = [this.#socket, this.#unsent];
    this.#unsent = undefined;
    if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
    else if (bytes && socket.readyState === socket.OPEN)
      this.#wire.write(bytes);
  }
}
