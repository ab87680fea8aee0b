// The weights as shipped: a version, the number of rows, then each row as a
// scale and a byte for each weight. Little-endian.
import { ROW, ROWS } from './network.ts';

const VERSION = 1;
const HEADER = 4;
const ROW_BYTES = 4 + ROW;

export function packWeights(weights: Float32Array): Uint8Array {
  const file = new DataView(new ArrayBuffer(HEADER + ROWS * ROW_BYTES));
  file.setUint16(0, VERSION, true);
  file.setUint16(2, ROWS, true);
  for (let row = 0; row < ROWS; row++) {
    const values = weights.subarray(row * ROW, (row + 1) * ROW);
    const scale = Math.max(...values.map(Math.abs)) / 127 || 1;
    const at = HEADER + row * ROW_BYTES;
    file.setFloat32(at, scale, true);
    for (const [k, value] of values.entries())
      file.setInt8(at + 4 + k, Math.round(value / scale));
  }
  return new Uint8Array(file.buffer);
}

export function unpackWeights(bytes: Uint8Array): Float32Array {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isOurs =
    bytes.length === HEADER + ROWS * ROW_BYTES &&
    file.getUint16(0, true) === VERSION &&
    file.getUint16(2, true) === ROWS;
  if (!isOurs) throw new Error('These weights are not for this model');
  const weights = new Float32Array(ROWS * ROW);
  for (let row = 0; row < ROWS; row++) {
    const at = HEADER + row * ROW_BYTES;
    const scale = file.getFloat32(at, true);
    for (let k = 0; k < ROW; k++)
      weights[row * ROW + k] = file.getInt8(at + 4 + k) * scale;
  }
  return weights;
}
