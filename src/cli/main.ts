#!/usr/bin/env node
import {
  Command,
  CommanderError,
  InvalidArgumentError,
  Option,
} from 'commander';
import say from '#words/cli-help';
import { version } from '../../package.json';
// The command's grammar. Each command's code loads only when it is run.
import { LANGUAGES, languageFor, speak } from '../words/language.ts';
import { languageIn, optionDescription, styleTitle } from './help.ts';
import { complain, messageOf, stopWriting } from './output.ts';

/** The browser keeps games by address, so the port never changes by itself. */
const DEFAULT_PORT = 6464;
const MAX_DEPTH = 30;
const MOST_SOCKETS = 100_000;
/** As they are typed, in any language. */
const OPPONENTS = {
  weakest: 'Pip',
  others: 'Sprout, Clover, Fern, Bramble, Hazel, Rowan, Oak, Stockfish',
  friend: 'friend',
};

function wholeNumberUpTo(most: number, least = 0) {
  return (text: string): number => {
    const number = /^\d+$/.test(text) ? Number(text) : -1;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(say('whole-number', { least, most }));
  };
}

function webAddress(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError(say('web-address'));
}

function encodingLabel(text: string): string {
  try {
    return new TextDecoder(text).encoding;
  } catch {
    throw new InvalidArgumentError(say('encoding-label'));
  }
}

// Before any word is said, the help's included.
const { code, others } = languageIn(process.argv.slice(2));
const language = languageFor([code]);
await speak(language ?? 'en');

const ENCODING = new Option('--encoding <name>', say('encoding')).argParser(
  encodingLabel,
);

const program = new Command('adoube')
  .description(say('adoube'))
  .version(version, '-V, --version', say('version'))
  .option('--lang <code>', say('lang'))
  .helpOption('-h, --help', say('help'))
  .helpCommand('help [command]', say('help'))
  .configureHelp({ styleTitle, optionDescription })
  .showHelpAfterError(say('see-help'))
  .configureOutput({ outputError: (text) => complain(text.trimEnd()) })
  .exitOverride();

function fenCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--json', say('json'))
    .option('--chess960', say('chess960'));
}

program
  .command('serve')
  .description(say('serve'))
  .option('--port <n>', say('serve-port'), wholeNumberUpTo(65535), DEFAULT_PORT)
  .option('--host <h>', say('serve-host'), '127.0.0.1')
  .option('--club', say('serve-club'))
  .option('--public-url <url>', say('serve-public-url'), webAddress)
  .option('--trust-proxy <addresses>', say('serve-trust-proxy'))
  .option(
    '--sockets-per-address <n>',
    say('serve-sockets-per-address'),
    wholeNumberUpTo(MOST_SOCKETS, 1),
  )
  .option('--no-open', say('serve-no-open'))
  .action(async (options) => (await import('./serve.ts')).serve(options));

program
  .command('teacher-key')
  .description(say('teacher-key'))
  .option('--class <name>', say('teacher-key-class'))
  .action(async (options) =>
    (await import('./teacher-key.ts')).teacherKey(options),
  );

program
  .command('backup')
  .description(say('backup'))
  .argument('<file>', say('backup-file'))
  .action(async (file) => (await import('./backup.ts')).backup(file));

program
  .command('restore')
  .description(say('restore'))
  .argument('<file>', say('restore-file'))
  .action(async (file) => (await import('./backup.ts')).restore(file));

fenCommand('perft', say('perft'))
  .argument('<depth>', say('perft-depth'), wholeNumberUpTo(MAX_DEPTH))
  .argument('[fen...]', say('fens'))
  .addOption(ENCODING)
  .option('--divide', say('perft-divide'))
  .action(async (depth, fen, options) =>
    (await import('./perft.ts')).countSequences(depth, fen, options),
  );

fenCommand('why', say('why'))
  .argument('<fen>', say('why-fen'))
  .argument('<move>', say('why-move'))
  .action(async (fen, move, options) =>
    (await import('./why.ts')).why(fen, move, options),
  );

fenCommand('position', say('position'))
  .argument('[fen...]', say('fens'))
  .addOption(ENCODING)
  .action(async (fen, options) =>
    (await import('./position.ts')).describePositions(fen, options),
  );

fenCommand('diagram', say('diagram'))
  .argument('[fen...]', say('fens'))
  .addOption(ENCODING)
  .option('--flip', say('diagram-flip'))
  .action(async (fen, options) =>
    (await import('./diagram.ts')).diagram(fen, options),
  );

function pgnCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[file...]', say('games'))
    .option('--json', say('games-json'))
    .addOption(ENCODING);
}

pgnCommand('check', say('check')).action(async (files, options) =>
  (await import('./check.ts')).check(files, options),
);

pgnCommand('convert', say('convert'))
  .addOption(
    new Option('--to <format>', say('convert-to'))
      .choices(['pgn', 'fen'])
      .makeOptionMandatory(),
  )
  .action(async (files, options) =>
    (await import('./convert.ts')).convert(files, options),
  );

pgnCommand('review', say('review'))
  .addOption(new Option('--pgn', say('review-pgn')).conflicts('json'))
  .action(async (files, options) =>
    (await import('./review.ts')).review(files, options),
  );

program
  .command('puzzles')
  .description(say('puzzles'))
  .argument('[file]', say('puzzles-file'))
  .option('--json', say('puzzles-json'))
  .addOption(ENCODING)
  .action(async (file, options) =>
    (await import('./puzzles.ts')).puzzles(file, options),
  );

program
  .command('play')
  .description(say('play'))
  .option(
    '--opponent <name>',
    say('play-opponent', OPPONENTS),
    OPPONENTS.weakest,
  )
  .addOption(
    new Option('--color <color>', say('play-color'))
      .choices(['white', 'black', 'random'])
      .default('white'),
  )
  .option('--clock <minutes+seconds>', say('play-clock'))
  .addOption(
    new Option('--odds <piece>', say('play-odds'))
      .choices(['pawn', 'knight', 'rook', 'queen'])
      .conflicts('fen'),
  )
  .option('--chess960 [n]', say('play-chess960'), wholeNumberUpTo(959))
  .option('--fen <fen>', say('play-fen'))
  .action(async (options) => (await import('./play/play.ts')).play(options));

program
  .command('uci')
  .description(say('uci'))
  .action(async () => (await import('./uci/uci.ts')).uci());

function withDefaultCommand(args: string[]): string[] {
  const [first] = others;
  const isServeOption =
    /^--(port|host|club|public-url|trust-proxy|no-open)/.test(first ?? '');
  return first === undefined || isServeOption ? ['serve', ...args] : args;
}

process.stdout.on('error', stopWriting);

try {
  if (!language)
    throw new InvalidArgumentError(
      say('unknown-language', { code, known: LANGUAGES }),
    );
  const args = withDefaultCommand(process.argv.slice(2));
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  const isUsage = error instanceof CommanderError;
  if (!isUsage || error instanceof InvalidArgumentError)
    complain(`adoube: ${messageOf(error)}`);
  process.exitCode = isUsage ? error.exitCode && 2 : 1;
}
