import { List, Search } from 'lucide-react';
import { Link, useSearchParams } from 'wouter';
import say from '#words/reference-page';
import { pictureOf } from '../../../../course/reference/diagram.ts';
import {
  ruleOf,
  ruleWords,
  SECTIONS,
  sectionTitle,
} from '../../../../course/reference/reference.ts';
import { searchRules } from '../../../../course/reference/search.ts';
import type { Rule, Section } from '../../../../course/schema.ts';
import { sentencesIn } from '../../../../words/sentences.ts';
import { MiniBoard } from '../../../board/MiniBoard.tsx';
import { LinkButton } from '../../../kit/Button.tsx';
import { NotFound } from '../../../kit/Message.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Tile, TileGroup } from '../../../kit/Tiles.tsx';
import { RULES_PATH, rulePath } from '../../../routes.ts';
import styles from './RulesPage.module.css';
import { RuleView } from './RuleView.tsx';

function Listing({ section }: { section: Section }) {
  const cover = ruleOf(section.cover);
  return (
    <section className={styles.listing}>
      {cover && <MiniBoard {...pictureOf(cover.diagram)} />}
      <h2>{sectionTitle(section)}</h2>
      <ul>
        {section.rules.map((rule) => (
          <li key={rule.id}>
            <Link href={rulePath(rule.id)}>{ruleWords(rule).title}</Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Found({ rules }: { rules: readonly Rule[] }) {
  return (
    <TileGroup title={say('found')}>
      {rules.map((rule) => (
        <Tile
          key={rule.id}
          href={rulePath(rule.id)}
          picture={<MiniBoard {...pictureOf(rule.diagram)} />}
          title={ruleWords(rule).title}
          note={sentencesIn(ruleWords(rule).text)[0]}
        />
      ))}
    </TileGroup>
  );
}

function Index() {
  const [params, setParams] = useSearchParams();
  const query = params.get('q') ?? '';
  const found = query.trim() ? searchRules(query) : undefined;
  return (
    <Sheet title={say('title')} isWide>
      <div className={styles.search}>
        <Search />
        <input
          type="search"
          aria-label={say('search')}
          placeholder={say('search-example')}
          defaultValue={query}
          onChange={({ target }) =>
            setParams({ q: target.value }, { replace: true })
          }
        />
      </div>
      <p
        role="status"
        className={found?.length === 0 ? undefined : 'visually-hidden'}
      >
        {found && say('rules-found', { count: found.length })}
      </p>
      {found?.length ? (
        <Found rules={found} />
      ) : (
        SECTIONS.map((it) => <Listing key={it.id} section={it} />)
      )}
    </Sheet>
  );
}

export default function RulesPage({ params }: { params: { id?: string } }) {
  if (!params.id) return <Index />;
  const rule = ruleOf(params.id);
  if (!rule) return <NotFound />;
  return (
    <Sheet title={ruleWords(rule).title} isWide>
      <RuleView rule={rule}>
        <LinkButton href={RULES_PATH} icon={List}>
          {say('all-rules')}
        </LinkButton>
      </RuleView>
    </Sheet>
  );
}
