import { useState } from 'react';
import say from '#words/tournament';

/** More than a screen or two holds. */
const MANY_PLAYERS = 32;

const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** A field that narrows a long list down to a name. */
export function useFinder(players: number) {
  const [text, setText] = useState('');
  const isNeeded = players > MANY_PLAYERS;
  return {
    isFound: (name: string) => !isNeeded || plain(name).includes(plain(text)),
    field: isNeeded && (
      <input
        type="search"
        aria-label={say('find')}
        placeholder={say('find')}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    ),
  };
}
