// Plays each exercise once in the app, and lays copies of its screens out in a
// frame of each size. That is far cheaper than playing it at each.
import { fitBoard } from '../../../src/web/kit/fit-board.ts';
import { survey } from './survey.js';

const partOf = (root, part) => root.querySelector(`[data-part=${part}]`);

/** React draws in a task of its own. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

async function until(test) {
  const start = performance.now();
  for (let waits = 0; !test(); waits++) {
    if (performance.now() - start > 40_000) throw new Error(`Never: ${test}`);
    await (waits < 5 ? nextTask() : new Promise((it) => setTimeout(it, 4)));
  }
}

/** The screen's `Runner`, from React's tree. */
function runnerNow() {
  const side = partOf(document, 'side') ?? {};
  let fiber =
    side[Object.keys(side).find((it) => it.startsWith('__reactFiber'))];
  while (fiber && !fiber.memoizedProps?.runner) fiber = fiber.return;
  return fiber?.memoizedProps.runner;
}

/** Gives the cards that the board was sized for, which come and go at once. */
async function open({ path, place }) {
  history.pushState(null, '', '/nowhere');
  await until(() => !partOf(document, 'side'));
  const foreseen = document.createElement('div');
  const note = (changes) => {
    const gone = changes.flatMap(({ removedNodes }) => [...removedNodes]);
    foreseen.append(...gone.filter((it) => it.dataset?.part === 'side'));
  };
  const watcher = new MutationObserver(note);
  watcher.observe(document.querySelector('main'), {
    childList: true,
    subtree: true,
  });
  const learner = sessionStorage.getItem('adoube-learner-1');
  // Each action reads all the runs that are kept.
  localStorage.removeItem(`adoube-runs-1:${learner}`);
  history.pushState({ [`place-1:${learner}`]: place }, '', path);
  await until(runnerNow);
  note(watcher.takeRecords());
  watcher.disconnect();
  const copy = copyOf(foreseen);
  const unlike = new Map([...copy.children].map((it) => [it.innerHTML, it]));
  copy.replaceChildren(...unlike.values());
  return copy;
}

const isThinking = ({
  task,
  turn,
  ladder,
  account,
  verdict,
  isHalted,
  isExamined,
}) =>
  task.mechanic === 'play'
    ? !turn || (account.hints > 0 && !ladder && !isHalted)
    : verdict?.kind === 'not-the-answer' && !isExamined;

async function playTo({ kind, actions }) {
  const { send } = runnerNow();
  const now = () => send({ type: 'failed', situation: 'no situation' });
  send({ type: 'restart' });
  for (const action of actions) {
    const { task, situation } = now();
    if (action.type === 'reply' && task.mechanic === 'play')
      send({ type: 'turn', situation, turn: { reply: action.move } });
    send(action);
  }
  await until(() => !isThinking(now()));
  await nextTask();
  await nextTask();
  if (/refused|wrong|long way|solved/.test(kind) !== !!now().verdict)
    throw new Error(`${location.href} did not come to "${kind}"`);
}

/** Squares and drawings take no room of their own, and are slow to lay out. */
function copyOf(element) {
  const copy = element.cloneNode(true);
  const grid = copy.querySelector('[role=grid]');
  grid?.parentNode.replaceChildren(grid);
  for (const it of copy.querySelectorAll('svg, [role=grid]'))
    it.replaceChildren();
  for (const it of copy.querySelectorAll('.visually-hidden, [class*=more]'))
    it.remove();
  return copy;
}

const loaded = (element) =>
  new Promise((resolve) => element.addEventListener('load', resolve));

async function frameOf({ name, width, height, fontSize }) {
  const frame = document.createElement('iframe');
  frame.name = name;
  frame.srcdoc = `<!doctype html><html lang="en" style="font-size: ${fontSize}">`;
  frame.style.cssText = `position: fixed; border: 0; width: ${width}px; height: ${height}px`;
  document.body.append(frame);
  await loaded(frame);
  return frame.contentDocument;
}

/** A frame takes each stylesheet that the app has come to need. */
async function dress(frame) {
  const sheetsOf = (it) => [
    ...it.querySelectorAll('link[rel=stylesheet], style'),
  ];
  const more = sheetsOf(document)
    .slice(sheetsOf(frame).length)
    .map((it) => it.cloneNode(true));
  Object.assign(
    frame.documentElement.dataset,
    document.documentElement.dataset,
  );
  if (more.length === 0) return;
  frame.head.append(...more);
  await Promise.all(more.map(loaded));
  await Promise.all([...frame.fonts].map((it) => it.load()));
}

const CHANGING = ['table', 'side'];

/** What was found with each card, by its markup and then by its frame and board. */
const known = new Map();

function screenOf(main) {
  const copy = copyOf(main);
  const key = CHANGING.map((part) => partOf(copy, part).outerHTML).join();
  if (!known.has(key)) known.set(key, new Map());
  return { copy, found: known.get(key) };
}

function surveyWith(frame, copy) {
  for (const part of CHANGING) {
    const [old, next] = [frame, copy].map((it) => partOf(it, part));
    if (!old.isEqualNode(next)) old.replaceWith(next.cloneNode(true));
  }
  return survey(frame);
}

/** As the app does: the board is fitted once, and then only the words change. */
function layOut(frame, [first, ...later], foreseen) {
  frame.body.replaceChildren(first.copy.cloneNode(true));
  fitBoard(partOf(frame, 'window').parentNode, foreseen);
  const start = survey(frame);
  partOf(frame, 'head').replaceChildren();
  const key = frame.defaultView.name + start.place;
  const rest = later.map(({ copy, found }) => {
    if (!found.has(key)) found.set(key, surveyWith(frame, copy));
    const it = found.get(key);
    return it.place === start.place
      ? it
      : { ...it, faults: ['the board shifts'] };
  });
  return [start, ...rest];
}

let frames;

/** For each size, what was found with each card. */
export async function tryAtSizes(exercise, cards, sizes) {
  // Only the frames need be laid out, and nothing need be painted.
  document.querySelector('#app').hidden = true;
  document.body.style.visibility = 'hidden';
  frames ??= await Promise.all(sizes.map(frameOf));
  const foreseen = await open(exercise);
  const screens = [];
  for (const card of cards) {
    await playTo(card);
    screens.push(screenOf(document.querySelector('main')));
  }
  await Promise.all(frames.map(dress));
  return frames.map((frame) => layOut(frame, screens, foreseen));
}
