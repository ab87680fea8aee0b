import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decideCommand } from '../../club/match/decide.ts';
import { afterChange, firstStep, matchOf } from '../../club/match/match.ts';
import { lean, wholeLog } from './lean.ts';

const terms = {
  timeControl: { mainMs: 600_000, incrementMs: 0 },
  isTeaching: false,
  touchMove: false,
  dots: true,
};

/** Going back and forth is favoured, so that positions repeat. */
function moveFor({ plies, position }, pick) {
  const { from, to } = plies.at(-2)?.move ?? {};
  const moves = position.legalMoves();
  const back = moves.find((it) => it.from === to && it.to === from);
  return (pick % 3 > 0 && back) || moves[pick % moves.length];
}

test('a lean game gets every ruling that the whole one does', () => {
  const seen = new Set();
  const picks = fc.noBias(fc.array(fc.nat(), { minLength: 80, maxLength: 80 }));
  fc.assert(
    fc.property(picks, (picks) => {
      let whole = matchOf({ id: 'g', terms }, [firstStep(terms, 0)]);
      let kept = matchOf(whole, [firstStep(terms, 0)]);
      const steps = [firstStep(terms, 0)];
      for (const [now, pick] of picks.entries()) {
        if (whole.game.ending) break;
        const move = moveFor(whole.game, pick);
        const [decision] = [
          { type: 'move', move },
          { type: 'claim' },
          { type: 'claim', move },
          { type: 'move', move: 'O-O' },
        ].map((command) => {
          const [ours, theirs] = [whole, kept].map((it) =>
            decideCommand(it, it.game.position.turn, command, { now }),
          );
          expect(JSON.stringify(theirs)).toBe(JSON.stringify(ours));
          if (kept.game.plies[0]?.clock === undefined)
            seen.add(ours.change?.events.at(-1)?.ending?.kind);
          return ours;
        });
        whole = afterChange(whole, decision.change);
        kept = lean(afterChange(kept, decision.change), kept);
        steps.push(decision.change);
      }
      expect(wholeLog(kept, steps)).toEqual(whole.game.log);
      expect(new Set(kept.game.log).size).toBeLessThan(6);
    }),
    { numRuns: 20 },
  );
  expect([...seen].join()).toContain('threefold');
});
