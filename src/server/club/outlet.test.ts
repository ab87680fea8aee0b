import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { frameOf } from './outlet.ts';

test.each([125, 126, 65_535, 65_536])('`ws` reads a frame of %i bytes', (n) => {
  const bare = JSON.stringify({ type: 'meet', key: 'é' });
  const key = `é${'x'.repeat(n - Buffer.byteLength(bare))}`;
  const heard = [];
  const receiver = new Receiver().on('message', (it) => heard.push(it));
  receiver.write(frameOf({ type: 'meet', key }));
  expect(heard.map((it) => [it.length, JSON.parse(it).key])).toEqual([
    [n, key],
  ]);
});
