// What one member's socket follows: their classes, and the games that it has open.
import type { Color } from 'adoube/rules';
import { LIMITS } from '../../club/limits.ts';
import { colorOf, hasAskedRematch, isOver } from '../../club/match/match.ts';
import type { ClientMessage, Denial } from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import type { MemberRow } from '../store/tables.ts';
import { pause } from '../store/turns.ts';
import type { Club } from './club.ts';
import type { Outlet } from './outlet.ts';
import { arrive, depart } from './presence.ts';
import { englishOf, Refused } from './refused.ts';
import { endRequest } from './rematch-requests.ts';
import type { Room } from './room.ts';
import { hashOf, newId } from './secrets.ts';
import { topic } from './topics.ts';

export type Sent<T> = Extract<ClientMessage, { type: T }>;

/**
 * A balancer that hashes on this brings the game's sockets to one server. It
 * lasts through a class's rounds, and through two members' rematches.
 */
function meetingKeyOf({ classId, match }: Room): string {
  const { white, black } = match.players;
  return hashOf(classId ?? [white.id, black.id].sort().join()).slice(0, 12);
}

/** It is asked one thing at a time. */
export class Watching {
  readonly #id = newId();
  readonly #club: Club;
  readonly #outlet: Outlet;
  readonly #member: MemberRow;
  readonly #rooms = new Map<string, Room>();
  /** The way to stop following each: the member, their classes and the games. */
  readonly #followed = new Map<string, () => void>();
  #classIds: readonly string[] = [];

  constructor(club: Club, outlet: Outlet, member: MemberRow) {
    this.#club = club;
    this.#outlet = outlet;
    this.#member = member;
  }

  async follow(id: string): Promise<void> {
    if (!this.#followed.has(id))
      this.#followed.set(id, await this.#club.store.backend.follow(id));
  }

  /** These are now the member's classes. Any other's games go out of sight. */
  async enrol(classIds: readonly string[]): Promise<void> {
    for (const id of this.#classIds)
      if (!classIds.includes(id)) this.#unfollow(id);
    this.#classIds = classIds;
    for (const id of classIds) await this.follow(id);
    for (const [game, room] of this.#rooms) {
      if (this.#maySee(room)) continue;
      await this.leave(game);
      this.#refuseSight(game, { kind: 'no-such-game' });
    }
  }

  async watch({ game, seen }: Sent<'watch'>): Promise<void> {
    // A whole class goes to its boards in the same instant.
    await pause();
    await this.leave(game);
    const most = LIMITS.watchedPerSocket;
    if (this.#rooms.size >= most)
      return this.#refuseSight(game, { kind: 'too-many-watched', most });
    const room = await this.#enter(game);
    if (!room) return this.#refuseSight(game, { kind: 'no-such-game' });
    this.#rooms.set(game, room);
    await this.follow(game);
    await room.admit(this.#outlet, seen);
    this.#callToMeet(room);
    const color = colorOf(room.match, this.#member.id);
    if (color && !isOver(room.match)) await this.#arrive(game, color);
    else await room.tellWhoIsAway();
  }

  async do({ game, id, seen, command }: Sent<'do'>, lag: number) {
    const room = this.#rooms.get(game);
    const color = room && colorOf(room.match, this.#member.id);
    const done = (fact?: Denial) => {
      const denial = fact && englishOf(fact);
      this.#outlet.tell({ type: 'done', game, id, denial, fact });
    };
    if (!color) return done({ kind: 'not-a-player' });
    await room
      .obey({ id, seen, command, color, lag })
      .then(done, (error) =>
        error instanceof Refused
          ? done(error.fact)
          : this.#outlet.tell({ type: 'unsent', game, id }),
      );
  }

  async leave(game: string): Promise<void> {
    const room = this.#rooms.get(game);
    if (!room) return;
    this.#rooms.delete(game);
    this.#unfollow(game);
    room.watchers.delete(this.#outlet);
    this.#club.rooms.leave(room);
    const color = colorOf(room.match, this.#member.id);
    if (!color) return;
    if (!isOver(room.match)) await this.#depart(game);
    else if (hasAskedRematch(room.match, color)) await this.#stopAsking(game);
  }

  async leaveAll(): Promise<void> {
    for (const id of this.#followed.keys()) this.#unfollow(id);
    await Promise.all([...this.#rooms.keys()].map((game) => this.leave(game)));
  }

  #unfollow(id: string): void {
    this.#followed.get(id)?.();
    this.#followed.delete(id);
  }

  /** Pupils see their own class alone, and only its teachers see it too. */
  #maySee({ classId }: Room): boolean {
    return classId ? this.#classIds.includes(classId) : !this.#member.classId;
  }

  #refuseSight(game: string, fact: ClubRefusal): void {
    this.#outlet.tell({ type: 'unseen', game, denial: englishOf(fact), fact });
  }

  /** Nothing, if there is no such game for this member. */
  async #enter(game: string): Promise<Room | undefined> {
    const { rooms } = this.#club;
    const room = await rooms.enter(game).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    if (room && this.#maySee(room)) return room;
    if (room) rooms.leave(room);
    return undefined;
  }

  /** Only for its one game in play, or a page would be sent back and forth. */
  #callToMeet(room: Room): void {
    const { pulse, store } = this.#club;
    if (pulse.servers.length < 2 || !store.backend.isShared) return;
    const live = [...this.#rooms.values()].filter((it) => !isOver(it.match));
    if (live.length === 1 && live[0] === room)
      this.#outlet.tell({ type: 'meet', key: meetingKeyOf(room) });
  }

  #arrive(gameId: string, color: Color): Promise<void> {
    const { store, pulse } = this.#club;
    const row = { id: this.#id, gameId, color, serverId: pulse.serverId };
    return store.write(
      async (db, tell) => {
        await arrive(db, row);
        tell(topic('presence', gameId));
      },
      [gameId],
    );
  }

  #depart(gameId: string): Promise<void> {
    return this.#club.keepTrying(
      async (db, tell) => {
        await depart(db, gameId, this.#id, this.#club.pulse.now());
        tell(topic('presence', gameId));
      },
      [gameId],
    );
  }

  #stopAsking(gameId: string): Promise<void> {
    const own = { gameId, askerId: this.#member.id };
    return this.#club.keepTrying(
      (db, tell) => endRequest(db, tell, own),
      [gameId],
    );
  }
}
