import type { Section } from './rule.ts';

export const TACTICS: Section = {
  title: 'Tactics',
  rules: [
    {
      id: 'loose-piece',
      title: 'Loose pieces',
      text: 'A piece that nothing guards is loose. If it is attacked as well, it is hanging: it can be taken for free. Most tactics, or short tricks that win something, start with a loose piece.',
      also: 'hanging unguarded tactic',
      lesson: 'loose-pieces',
      diagram: {
        pieces: 'Kg1 Rf1 Pg2 kg8 nc5 pg7',
        show: 'f1c1',
        attacks: 'c1c5',
      },
    },
    {
      id: 'fork',
      title: 'Forks',
      text: 'One piece attacks two at once. Only one of them can be saved.',
      also: 'double attack',
      lesson: 'forks',
      diagram: {
        pieces: 'Kg1 Nd5 Pg2 ke8 ra8 pg7',
        show: 'd5c7',
        attacks: 'c7e8 c7a8',
        ruling: 'check',
      },
    },
    {
      id: 'pin-tactic',
      title: 'Winning with a pin',
      text: 'A piece is also pinned when it shields a dearer one, such as the queen. It may move, but only at a price. Attack it again, best of all with a pawn.',
      also: 'relative',
      lesson: 'pin-tactics',
      diagram: {
        pieces: 'Kh1 Rf1 Bg5 Pe4 Pg2 Ph2 kg8 qd8 nf6 pg7',
        show: 'e4e5',
        attacks: 'e5f6 g5f6',
      },
    },
    {
      id: 'skewer',
      title: 'Skewers',
      text: 'A skewer attacks a dear piece that has another behind it on the same line. When the front one moves away, the one behind is taken.',
      lesson: 'skewers',
      diagram: {
        pieces: 'Kg1 Ra1 Pg2 ke5 qe8',
        show: 'a1e1 e5d6',
        attacks: 'e1e8',
      },
    },
    {
      id: 'discovered-attack',
      title: 'Discovered attacks',
      text: 'One piece moves out of the way, and uncovers an attack by the piece behind it. The one that moved can make a threat of its own.',
      also: 'discovery uncover',
      lesson: 'discovered-attacks',
      diagram: {
        pieces: 'Kg1 Rd1 Bd3 Pg2 kg8 qd7 pg7 ph7',
        show: 'd3h7',
        attacks: 'd1d7 h7g8',
        ruling: 'check',
      },
    },
    {
      id: 'mate-in-two',
      title: 'Mate in two',
      text: 'You make a move, and whatever they answer, your next move is checkmate. It is often a check that leaves them only one answer.',
      also: 'sacrifice',
      lesson: 'mate-in-two',
      diagram: {
        pieces: 'Kg1 Qe2 Re1 Pg2 Ph2 kg8 ra8 pf7 pg7 ph7',
        show: 'e2e8 a8e8 e1e8',
        ruling: 'checkmate',
      },
    },
  ],
};
