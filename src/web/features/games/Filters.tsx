import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import say from '#words/games';
import { EVERYTHING, type Search } from '../../../study/archive/search.ts';
import { tellResult } from '../../game/wording.ts';
import { Button } from '../../kit/Button.tsx';
import { Menu } from '../../kit/Menu.tsx';
import styles from './Games.module.css';

const KINDS = ['any', 'played', 'unfinished', 'imported', 'analysis'] as const;
const OUTCOMES = ['any', 'won', 'lost'] as const;
const RESULTS = ['1/2-1/2', '1-0', '0-1'] as const;
const ORDERS = ['added', 'newest', 'oldest'] as const;

export function Filters(props: {
  search: Search;
  onChange(search: Search): void;
}) {
  const { search } = props;
  const change = (part: Partial<Search>) =>
    props.onChange({ ...search, ...part });
  const [isOpen, setOpen] = useState(
    (['kind', 'result', 'order'] as const).some(
      (it) => search[it] !== EVERYTHING[it],
    ),
  );
  return (
    <search className={styles.filters}>
      <input
        type="search"
        aria-label={say('search').label}
        placeholder={say('search').placeholder}
        value={search.words}
        onChange={({ target }) => change({ words: target.value })}
      />
      <Button
        icon={SlidersHorizontal}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {say('filters')}
      </Button>
      {isOpen && (
        <div className={styles.menus}>
          <Menu
            label={say('kind')}
            options={KINDS.map((it) => [it, say(`kind-${it}`)])}
            value={search.kind}
            onChange={(kind) => change({ kind })}
          />
          <Menu
            label={say('result')}
            options={[
              ...OUTCOMES.map((it) => [it, say(`result-${it}`)] as const),
              ...RESULTS.map((it) => [it, tellResult(it)] as const),
            ]}
            value={search.result}
            onChange={(result) => change({ result })}
          />
          <Menu
            label={say('order')}
            options={ORDERS.map((it) => [it, say(`order-${it}`)])}
            value={search.order}
            onChange={(order) => change({ order })}
          />
        </div>
      )}
    </search>
  );
}
