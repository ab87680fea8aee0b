// Solves exercises through the page, by mouse, touch or keyboard.

import { taskOf } from '../src/exercise/task-of.ts';
import {
  tellOption,
  tellQuestion,
  tellReply,
} from '../src/exercise/tell/tell.ts';
import { expect } from './app.ts';

const HINT = /Move the \w+ from (..) to (..)(?:, and make it a (\w+))?/;

export function learnerOn(app, page, way: 'click' | 'tap' | 'keys') {
  const press = (locator) =>
    way === 'keys' ? app.enter(locator) : locator[way]();
  const pressButton = (name) =>
    press(page.getByRole('button', { name, exact: true }));

  async function move({ from, to, promotion }) {
    await app[way](from + to);
    if (promotion) await pressButton(promotion);
  }

  async function playOut(task) {
    const { ask } = tellQuestion(task);
    const heading = app.card.getByRole('heading').first();
    let last: string;
    for (;;) {
      const isOver = async () => (await heading.textContent()) !== ask;
      const hint = async () => HINT.exec(await app.card.textContent());
      await expect
        .poll(
          async () =>
            (await isOver()) || ((await hint())?.[0] ?? last) !== last,
          { timeout: 20_000 },
        )
        .toBe(true);
      if (await isOver()) return;
      const [text, from, to, promotion] = await hint();
      last = text;
      await move({ from, to, promotion });
    }
  }

  const SOLVERS = {
    async move(task) {
      const line = task.solve(task.situation, []);
      for (const [i, step] of line.entries()) {
        if (!task.reply || i % 2 === 0) await move(step);
        else
          await expect(app.card).toContainText(
            tellReply(task.reply(line.slice(0, i)), task.situation.turn).news,
          );
      }
    },
    async mark(task) {
      await app[way](task.answer.join(' '));
      if (!task.isSingle) await pressButton(/^That’s all/);
    },
    choose: (task) => pressButton(tellOption(task, task.answer)),
    async place(task) {
      for (const { role } of task.tray) {
        await pressButton(role);
        const homes = task.answer.filter((piece) => piece.role === role);
        await app[way](homes.map(({ square }) => square).join(' '));
      }
    },
    async type(task) {
      await press(page.getByRole('textbox'));
      await page.keyboard.type(`${task.answer}\n`);
    },
    // The computer's replies vary, so this follows the hints on the page.
    async play(task) {
      await pressButton('Hint');
      await pressButton('Show me');
      if (task.situation.game) return playOut(task);
      for (;;) {
        await expect(app.card).toContainText(/Move the|You win/);
        const [, from, to, promotion] =
          HINT.exec(await app.card.textContent()) ?? [];
        if (!from) return;
        await move({ from, to, promotion });
        await expect(app.card).toContainText(/Black moved a pawn|You win/);
      }
    },
  };

  async function solve(step, look = async () => {}) {
    const task = taskOf(step);
    await expect(app.card.getByRole('heading')).toHaveText(
      tellQuestion(task).ask,
    );
    await look();
    await SOLVERS[task.mechanic](task);
    await expect(app.button('Next')).toBeFocused();
    await look();
    await pressButton('Next');
  }

  /** One runner plays every step, and course.test.ts gives each every answer. */
  async function solveEachKind({ id, steps }, look?) {
    await page.goto(`/learn/${id}`);
    const kinds = steps.map(({ goal }) => `${goal.kind} ${goal.asks}`);
    for (const kind of new Set(kinds)) {
      const i = kinds.indexOf(kind);
      if (i > 0 && kinds.indexOf(kinds[i - 1]) < i - 1)
        await pressButton(`Step ${i + 1}`);
      await solve(steps[i], look);
    }
  }

  return { solve, solveEachKind, pressButton };
}
