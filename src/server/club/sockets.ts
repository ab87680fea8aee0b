// Every socket open on this server, and the limits on their number.

import { LIMITS } from '../../club/limits.ts';
import type { ServerMessage } from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';

export interface Peer {
  readonly member?: { readonly classId: string | null } | undefined;
  readonly syncs?: boolean;
  tell(message: ServerMessage): void;
  close(code: number, fact: ClubRefusal): void;
  recheck(): Promise<void>;
  ping(): void;
}

interface Entry {
  readonly address: string;
  memberId?: string;
  classIds?: readonly string[];
}

function strike(index: Map<string, Set<Peer>>, id: string, peer: Peer): void {
  const peers = index.get(id);
  if (peers?.delete(peer) && peers.size === 0) index.delete(id);
}

export class Sockets {
  readonly #all = new Map<Peer, Entry>();
  readonly #byMember = new Map<string, Set<Peer>>();
  readonly #byClass = new Map<string, Set<Peer>>();
  readonly #byAddress = new Map<string, number>();

  /** Why one more from this address cannot be taken. */
  whyFull(
    address: string,
    most = LIMITS.socketsPerAddress,
  ): ClubRefusal | undefined {
    if (this.#all.size >= LIMITS.socketsPerServer) return { kind: 'club-full' };
    return (this.#byAddress.get(address) ?? 0) >= most
      ? { kind: 'too-many-pages', most }
      : undefined;
  }

  add(peer: Peer, address: string): void {
    this.#all.set(peer, { address });
    this.#count(address, 1);
  }

  /** False if the member has too many already. */
  admit(peer: Peer, memberId: string): boolean {
    const own = this.#byMember.get(memberId) ?? new Set();
    const entry = this.#all.get(peer);
    if (!entry || own.size >= LIMITS.socketsPerMember) return false;
    entry.memberId = memberId;
    this.#byMember.set(memberId, own.add(peer));
    return true;
  }

  /** These are now its classes, in place of any that it had. */
  enrol(peer: Peer, classIds: readonly string[]): void {
    const entry = this.#all.get(peer);
    if (!entry) return;
    for (const id of entry.classIds ?? []) strike(this.#byClass, id, peer);
    entry.classIds = classIds;
    for (const id of classIds)
      this.#byClass.set(id, (this.#byClass.get(id) ?? new Set()).add(peer));
  }

  forget(peer: Peer): void {
    const { address, memberId = '' } = this.#all.get(peer) ?? {};
    if (address === undefined) return;
    this.enrol(peer, []);
    this.#all.delete(peer);
    this.#count(address, -1);
    strike(this.#byMember, memberId, peer);
  }

  all(): Peer[] {
    return [...this.#all.keys()];
  }

  of(memberId: string): Peer[] {
    return [...(this.#byMember.get(memberId) ?? [])];
  }

  /** Its pupils and its teachers. */
  #inClass(classId: string): Peer[] {
    return [...(this.#byClass.get(classId) ?? [])];
  }

  pupilsOf(classId: string): Peer[] {
    return this.#inClass(classId).filter(({ member }) => member?.classId);
  }

  teachersOf(classId: string): Peer[] {
    return this.#inClass(classId).filter(({ member }) => !member?.classId);
  }

  #count(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}
