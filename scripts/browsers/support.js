// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from 'node:module';
import { OLDEST } from './oldest.js';

/** @typedef {import('@mdn/browser-compat-data').SimpleSupportStatement} Statement */
/** @typedef {{ line: number, feature: string }} Use */

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari });

/** @param {string} a @param {string} b */
const isAtMost = (a, b) =>
  a.replace('≤', '').localeCompare(b, 'en', { numeric: true }) <= 0;

/** @param {Statement} it @param {string} version */
const covers = (it, version) =>
  !(it.flags || it.prefix || it.alternative_name) &&
  typeof it.version_added === 'string' &&
  isAtMost(it.version_added, version) &&
  !(it.version_removed && isAtMost(it.version_removed, version));

/** What the app may use though some browser lacks it, with all its parts. */
const HARMLESS = [
  // Hints to a keyboard on the screen.
  'html.global_attributes.autocapitalize',
  'html.global_attributes.autocorrect',
  // An unknown element still shows what is in it.
  'html.elements.search',
  // Polish, which is ignored where it is unknown.
  'css.at-rules.page',
  // Without it, landscape is chosen in the print dialog.
  'css.properties.size',
  ...[
    '-webkit-tap-highlight-color',
    'cursor',
    'field-sizing',
    'forced-color-adjust',
    'hyphens',
    'print-color-adjust',
    'resize',
    'scrollbar-gutter',
    'scrollbar-width',
    'text-wrap',
    'user-select',
  ].map((name) => `css.properties.${name}`),
  // The clock offers a full screen only if `fullscreenEnabled`.
  'api.Document.fullscreenEnabled',
  'api.Document.fullscreenElement',
  'api.Document.exitFullscreen',
  'api.Element.requestFullscreen',
];

/** By MDN's key, the browsers that lack each feature. @type {Map<string, string[]>} */
export const TOO_NEW = new Map();

/** @param {string} key @param {object} node */
function collect(key, node) {
  if (HARMLESS.includes(key)) return;
  for (const [name, child] of Object.entries(node)) {
    if (name !== '__compat') {
      collect(`${key}.${name}`, child);
      continue;
    }
    const lacking = BROWSERS.filter(
      ([browser, version]) =>
        ![child.support[browser] ?? []]
          .flat()
          .some((it) => covers(it, version)),
    ).map((it) => it.join(' '));
    if (lacking.length > 0) TOO_NEW.set(key, lacking);
  }
}

for (const area of ['api', 'css', 'html', 'javascript', 'webassembly'])
  collect(area, data[area]);
