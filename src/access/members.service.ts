import { Injectable, type OnModuleInit } from '@nestjs/common';
import { groupBy } from '../engine/group-by';
import { nameKey } from '../engine/plain-text';
import { illegal, notFound, type Refusal } from '../engine/refusal';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { newId } from './credentials.service';
import { MemberEntity } from './member.entity';

export type NamedMember = Pick<MemberEntity, 'id' | 'name'>;

/** `label` is the name as pages show it. Namesakes are numbered in the order in which they joined: "Max (2)". */
export type LabelledMember = NamedMember & { label: string };

export function unknownMember(id: string): Refusal {
  return notFound('unknown-member', `The club has no member "${id}".`);
}

const alphabet = new Intl.Collator('en');

/** The club's members, mirrored in memory once committed. With a transaction, a method also sees its changes. */
@Injectable()
export class MembersService implements OnModuleInit {
  private readonly byId = new Map<string, MemberEntity>();
  /** All who have each `nameKey`, removed ones too. It is made again after any change. */
  private byName?: Map<string, MemberEntity[]>;

  constructor(private readonly database: DatabaseService) {}

  async onModuleInit(): Promise<void> {
    const inOrderOfJoining = this.database.reader.createQueryBuilder(MemberEntity, 'member').orderBy('rowid');
    for (const member of await inOrderOfJoining.getMany()) this.byId.set(member.id, member);
  }

  /** Finds a removed member too. */
  find(id: string, transaction?: Transaction): MemberEntity | undefined {
    return transaction?.staged<MemberEntity>(`member ${id}`) ?? this.byId.get(id);
  }

  /** The member in a route's address. Refuses one who is unknown or removed. */
  onRoster(id: string, transaction?: Transaction): MemberEntity {
    const member = this.find(id, transaction);
    if (member?.removedAt !== null) throw unknownMember(id);
    return member;
  }

  /** For ids that are stored, and so known. */
  named(ids: string[], transaction?: Transaction): LabelledMember[] {
    return ids.map((id) => {
      const { name } = this.find(id, transaction)!;
      const namesakes = this.namesakes(name, transaction);
      const number = namesakes.length > 1 ? namesakes.findIndex((each) => each.id === id) + 1 : 0;
      return { id, name, label: number > 0 ? `${name} (${number})` : name };
    });
  }

  /** Those on the roster who have this name, however it is written. */
  namesakes(name: string, transaction?: Transaction): MemberEntity[] {
    return this.everNamed(name, transaction).filter(({ removedAt }) => removedAt === null);
  }

  /** The same, with those who were removed. */
  everNamed(name: string, transaction?: Transaction): MemberEntity[] {
    const key = nameKey(name);
    this.byName ??= groupBy([...this.byId.values()], (member) => nameKey(member.name));
    return transaction?.staged<MemberEntity[]>(`named ${key}`) ?? this.byName.get(key) ?? [];
  }

  /** Those who are not removed, by name. Namesakes stand together, in the order of their numbers. */
  roster(): MemberEntity[] {
    const present = [...this.byId.values()].filter(({ removedAt }) => removedAt === null);
    const groups = [...groupBy(present, ({ name }) => nameKey(name)).values()];
    return groups.sort(([a], [b]) => alphabet.compare(a!.name, b!.name)).flat();
  }

  rosterNames(): LabelledMember[] {
    return this.named(this.roster().map(({ id }) => id));
  }

  /** The members whom a request lists in `field`. Refuses one who is unknown, removed or listed twice. */
  chosen(transaction: Transaction, ids: string[], field: string): MemberEntity[] {
    return ids.map((id, index) => {
      const member = this.find(id, transaction);
      if (member?.removedAt !== null)
        throw illegal('unknown-member', `The club has no member "${id}".`, undefined, field);
      if (ids.indexOf(id) < index)
        throw illegal('repeated-member', `${member.name} is given twice.`, undefined, field);
      return member;
    });
  }

  add(transaction: Transaction, name: string, removedAt: number | null = null, id = newId()): MemberEntity {
    const member = { id, name, discordId: null, slackId: null, removedAt };
    transaction.insert(MemberEntity, member);
    transaction.stage(`named ${nameKey(name)}`, [...this.everNamed(name, transaction), member]);
    return this.stage(transaction, member);
  }

  async update(
    transaction: Transaction,
    member: MemberEntity,
    changes: Partial<Omit<MemberEntity, 'id'>>,
  ): Promise<MemberEntity> {
    const changed = { ...member, ...changes };
    await (await transaction.manager()).update(MemberEntity, { id: member.id }, changed);
    return this.stage(transaction, changed);
  }

  private stage(transaction: Transaction, member: MemberEntity): MemberEntity {
    transaction.stage(`member ${member.id}`, member);
    transaction.afterCommit(() => {
      this.byId.set(member.id, member);
      this.byName = undefined;
    });
    return member;
  }
}
