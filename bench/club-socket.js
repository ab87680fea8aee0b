// As little of a WebSocket as the club needs. With the `ws` package, the
// generator would cost nearly as much as the server that it measures.
import { once } from 'node:events';
import { connect } from 'node:net';

const [TEXT, CLOSE, MASKED] = [0x81, 0x88, 0x80];
/** In place of a length, these say that it follows in two bytes, or in eight. */
const [SHORT, LONG] = [126, 127];
const buffer = Buffer.alloc(65_536);

/**
 * Its mask is zero, which leaves the text as it is.
 * @param {string} text
 */
export function frameOf(text) {
  const length = Buffer.byteLength(text);
  const head =
    length < SHORT
      ? [TEXT, MASKED | length]
      : [TEXT, MASKED | SHORT, length >> 8, length & 255];
  const frame = Buffer.allocUnsafe(head.length + 4 + length).fill(0);
  frame.set(head);
  frame.write(text, head.length + 4);
  return frame;
}

/**
 * Gives what is left of a frame that has not all come.
 * @param {Buffer} bytes
 * @param {(text: string) => void} hear
 */
function readFrames(bytes, hear) {
  let at = 0;
  while (at + 2 <= bytes.length) {
    let length = bytes.readUInt8(at + 1);
    const from = at + (length < SHORT ? 2 : length < LONG ? 4 : 10);
    if (from > bytes.length) break;
    if (length === SHORT) length = bytes.readUInt16BE(from - 2);
    else if (length === LONG) length = bytes.readUInt32BE(from - 4);
    if (from + length > bytes.length) break;
    if (bytes[at] !== CLOSE) hear(bytes.toString('utf8', from, from + length));
    at = from + length;
  }
  return at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
}

/**
 * @param {URL} url
 * @param {string} localAddress
 * @param {(text: string) => void} hear
 */
export async function dial(url, localAddress, hear) {
  let isOpen = false;
  /** @type {Buffer | undefined} */
  let rest;
  /** @param {number} length */
  function callback(length) {
    const bytes = buffer.subarray(0, length);
    if (isOpen)
      rest = readFrames(rest ? Buffer.concat([rest, bytes]) : bytes, hear);
    else if (bytes.includes(' 101 ')) isOpen = socket.emit('upgraded');
    else socket.destroy(new Error(`A socket was refused: ${bytes}`));
    return true;
  }
  const socket = connect({
    ...{ host: url.hostname, port: Number(url.port), localAddress },
    ...{ noDelay: true, onread: { buffer, callback } },
  });
  socket.write(
    [
      `GET ${url.pathname} HTTP/1.1`,
      `Host: ${url.host}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}\r\n\r\n`,
    ].join('\r\n'),
  );
  await once(socket, 'upgraded');
  return socket;
}
