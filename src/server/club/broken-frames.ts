// A message that is too large, or no message at all, never reaches the club:
// `ws` closes its socket with a bare code. These add the reason.
import type { FastifyBaseLogger } from 'fastify';
import { WebSocket } from 'ws';
import { LIMITS } from '../../club/limits.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import { closeWith } from './refused.ts';

/** By the codes of RFC 6455, 7.4.1. */
const REASONS: Partial<Record<number, ClubRefusal>> = {
  1002: { kind: 'unknown-message' },
  1007: { kind: 'unknown-message' },
  1009: { kind: 'message-too-large', most: LIMITS.messageBytes },
};

class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const fact = code && reason === undefined && REASONS[code];
    if (fact) closeWith(this, code, fact);
    else super.close(code, reason);
  }
}

export const SOCKET_SETTINGS = {
  options: {
    maxPayload: LIMITS.messageBytes,
    // The plugin is typed by the CommonJS form of `ws`, whose class has more.
    WebSocket: ExplainingSocket as never,
  },
};

/** In place of the plugin's listener, which keeps each socket's request in memory. */
export function logErrors(socket: WebSocket, log: FastifyBaseLogger): void {
  socket.removeAllListeners('error').on('error', (error) => {
    if (socket.readyState !== socket.OPEN)
      return log.info({ kind: 'invalid' }, error.message);
    log.error(error);
    socket.terminate();
  });
}
