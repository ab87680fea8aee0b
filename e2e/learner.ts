// Solves exercises through the page, by mouse, touch or keyboard.
import { taskOf } from '../src/course/tasks/task-of.ts';
import { expect } from './app.ts';

export function learnerOn(app, page, way: 'click' | 'tap' | 'keys') {
  const press = (locator) =>
    way === 'keys' ? app.enter(locator) : locator[way]();
  const pressButton = (name) =>
    press(page.getByRole('button', { name, exact: true }));

  async function move({ from, to, promotion }) {
    await app[way](from + to);
    if (promotion) await pressButton(promotion);
  }

  const SOLVERS = {
    async move(task) {
      for (const step of task.solve(task.arena, [])) await move(step);
    },
    async mark(task) {
      await app[way](task.answer.join(' '));
      if (!task.isSingle) await pressButton(/^That’s all/);
    },
    choose: (task) => pressButton(task.answer),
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
    async play() {
      await pressButton('Hint');
      await pressButton('Show me');
      for (;;) {
        await expect(app.card).toContainText(/Move the|You win/);
        const hint = /Move the \w+ from (..) to (..)(?:, and make it a (\w+))?/;
        const [, from, to, promotion] =
          hint.exec(await app.card.textContent()) ?? [];
        if (!from) return;
        await move({ from, to, promotion });
        await expect(app.card).toContainText(/Black pawn from|You win/);
      }
    },
  };

  async function solve(step, look = async (_moment) => {}) {
    const task = taskOf(step);
    await expect(app.card.getByRole('heading')).toHaveText(task.ask);
    await look('asked');
    await SOLVERS[task.mechanic](task);
    await expect(app.button('Next')).toBeFocused();
    await look('solved');
    await pressButton('Next');
  }

  return { solve, pressButton };
}
