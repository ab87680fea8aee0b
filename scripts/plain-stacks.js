// Vitest knows the lines only of files that it has loaded; Node knows the rest.
import { findSourceMap } from 'node:module';

const PLACE = /(file:\S+\.ts):(\d+):(\d+)/g;

/** @param {string[]} match */
function originOf(...[place = '', file = '', line, column]) {
  const at = findSourceMap(file)?.findOrigin(Number(line), Number(column));
  return at && 'lineNumber' in at
    ? `${file}:${at.lineNumber}:${at.columnNumber}`
    : place;
}

const prepare = Error.prepareStackTrace;
// A set-up file runs again for each test file.
if (prepare.name !== 'withOrigins') {
  Error.prepareStackTrace = function withOrigins(error, frames) {
    return prepare(error, frames).replace(PLACE, originOf);
  };
}
