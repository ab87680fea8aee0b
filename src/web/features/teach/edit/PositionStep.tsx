import { type Color, explain } from 'adoube/rules';
import { ArrowRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/authoring';
import common from '#words/common';
import editing from '#words/editor';
import type { Words } from '../../../../coach/finding.ts';
import { movesIn } from '../../../../teach/answer.ts';
import { setPosition } from '../../../../teach/edit.ts';
import { fenAt, judgeStart, type Start } from '../../../../teach/position.ts';
import { type OwnItem, SET_LIMITS } from '../../../../teach/set.ts';
import { askedAt } from '../../../../teach/start.ts';
import { PositionEditor } from '../../../game/editor/PositionEditor.tsx';
import { useEditor } from '../../../game/editor/use-editor.ts';
import { Button } from '../../../kit/Button.tsx';
import { Card } from '../../../kit/Card.tsx';
import { itemPath, ownSetPath } from '../../../routes.ts';
import {
  changeItem,
  changeSet,
  type SetTrouble,
  type StoredSet,
  withId,
} from '../../../storage/sets.ts';
import { TroubleNote } from '../../../teach/TroubleNote.tsx';
import { NEW } from '../paths.ts';
import { EditorHead } from './EditorHead.tsx';
import { useRecalled, useRemembered } from './use-tab-text.ts';

const EMPTY = '8/8/8/8/8/8/8/8 w - - 0 1';

const FULL = { kind: 'too-many-items', most: SET_LIMITS.items } as const;

function tellStart(start: Start, color: Color): Words {
  if (start.kind !== 'faulty') return say(start.kind, { color });
  const { faults } = start;
  const isUnread = faults.some((fault) => 'found' in fault);
  const details = [...new Set(faults.map((fault) => explain(fault).text))];
  return { ...editing(isUnread ? 'unreadable' : 'not-ready'), details };
}

export function PositionStep(props: { set: StoredSet; item?: OwnItem }) {
  const { set, item } = props;
  const [, navigate] = useLocation();
  const asked = item && askedAt(item);
  const first = asked && fenAt(asked);
  const draft = `${set.id}/${item?.id ?? NEW}/position`;
  const editor = useEditor(useRecalled(draft) ?? first ?? EMPTY);
  useRemembered(draft, editor.text);
  const isFull = !item && set.items.length >= SET_LIMITS.items;
  const [trouble, setTrouble] = useState<SetTrouble | undefined>(
    isFull ? FULL : undefined,
  );
  const isSent = useRef(false);

  const { reading, arrangement } = editor;
  const start = judgeStart(reading, arrangement);
  const fen = 'fen' in start ? start.fen : undefined;
  const kept = item && fen ? setPosition(fen)(item) : item;
  const lost = movesIn(item?.moves ?? []) - movesIn(kept?.moves ?? []);

  async function save(fen: string): Promise<string | SetTrouble> {
    if (item && fen === first) return item.id;
    if (item)
      return (await changeItem(set.id, item, setPosition(fen))) ?? item.id;
    const added = withId({ fen, moves: [] });
    const trouble = await changeSet(set.id, ({ items }) => ({
      items: [...items, added],
    }));
    return trouble ?? added.id;
  }

  async function accept(): Promise<void> {
    if (!fen || isSent.current) return;
    isSent.current = true;
    const saved = await save(fen);
    if (typeof saved === 'string')
      return navigate(itemPath(set.id, saved), { replace: true });
    isSent.current = false;
    setTrouble(saved);
  }

  const isAmiss = lost > 0 || (!fen && start.kind !== 'empty');
  const action = lost > 0 ? 'use-anyway' : 'use-position';
  return (
    <PositionEditor
      editor={editor}
      faults={start.kind === 'faulty' ? start.faults : []}
      facing={asked?.turn ?? 'white'}
      head={
        <EditorHead
          {...{ set, item }}
          href={item && asked ? itemPath(set.id, item.id) : ownSetPath(set.id)}
          cancel={common('cancel')}
        />
      }
      card={
        <>
          <TroubleNote trouble={trouble} />
          <Card
            words={
              lost > 0
                ? say('would-lose', { count: lost })
                : tellStart(start, arrangement.turn)
            }
            asides={reading.ok ? reading.repairs.map((it) => explain(it)) : []}
            {...(isAmiss && { tone: 'caution' })}
            isSilent
          >
            <Button
              look="primary"
              icon={ArrowRight}
              disabled={!fen}
              onClick={accept}
            >
              {say(item ? action : 'to-answer')}
            </Button>
          </Card>
        </>
      }
    />
  );
}
