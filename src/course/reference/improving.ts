import type { Section } from './rule.ts';

export const IMPROVING: Section = {
  title: 'Getting better',
  rules: [
    {
      id: 'blunder',
      title: 'Slips and blunders',
      text: 'A slip is a move that gives something away, or misses something. A very bad one is called a blunder. Everyone makes them, so stay calm and play on.',
      also: 'mistake inaccuracy',
      lesson: 'keeping-calm',
      diagram: { played: 'e4 d5', show: 'd1g4', attacks: 'c8g4' },
    },
    {
      id: 'review',
      title: 'Reviewing a game',
      text: 'To review is to play through a game once it is over. Look by yourself first, and find your first real slip. Here it is the pawn move, which leaves the bishop to be taken.',
      also: 'analysis analyse',
      lesson: 'finding-the-slip',
      diagram: { played: 'd4 d5', show: 'c1g5 h7h6 e2e3', attacks: 'h6g5' },
    },
    {
      id: 'five-questions',
      title: 'Why a slip happened',
      text: 'Ask five questions. Was there a threat that I did not see? Did I leave a piece loose? Did I weaken my king? Did I miss a free capture? Did I move too fast?',
      also: 'cause haste',
      lesson: 'naming-the-cause',
      diagram: { played: 'e4 e5 Nf3 Qg5', show: 'b1c3', attacks: 'f3g5' },
    },
    {
      id: 'engine',
      title: 'Engines',
      text: 'An engine is a program that finds strong moves. Ask it only after you have looked yourself, and ask why its move works. Here the pawn blocks the queen’s way to f7.',
      also: 'computer stockfish',
      lesson: 'naming-the-cause',
      diagram: {
        played: 'e4 e5 Qh5 Nc6 Bc4',
        color: 'black',
        show: 'g7g6',
        attacks: 'g6h5',
      },
    },
    {
      id: 'progress',
      title: 'Progress',
      text: 'Take one lesson from each game. Play people and computers near your own level, slowly enough to think. A threat seen or a piece kept safe is progress, even in a game that you lose.',
      also: 'improve opponents',
      lesson: 'getting-better',
      diagram: { played: 'd4 d5 Bg5 h6', show: 'g5h4' },
    },
  ],
};
