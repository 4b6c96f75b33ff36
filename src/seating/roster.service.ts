import { Injectable } from '@nestjs/common';
import { MembersService, type NamedMember } from '../access/members.service';
import { MAX_SEAT_MEMBERS } from '../campaigns/campaign.entity';
import { nameKey } from '../engine/plain-text';
import { type FieldError, illegal, malformed, Refusal } from '../engine/refusal';
import { listOf } from '../engine/words';
import { Flag, Nested, Text } from '../platform/http/fields';
import type { Transaction } from '../platform/storage/transaction';

export const MEMBER_ID = '5d02c7e9a1f3';
export const MAX_NAME_LENGTH = 80;

export function AllowRivals(): PropertyDecorator {
  return Flag({ optional: true, description: 'Lets one member hold rival seats. Everyone is told.' });
}

export function Namesake(): PropertyDecorator {
  return Text({
    optional: true,
    description:
      'Who `name` is, if it is on the roster already: `new` (the default) is another person, an id is that member, and `same` is the last of that name. With `ask` you get 409 `namesake`.',
  });
}

export class NamedMemberDto {
  @Text({ example: MEMBER_ID }) id!: string;
  @Text({ example: 'Max' }) name!: string;
  @Text({ description: 'The name, with a number if it has namesakes on the roster.', example: 'Max (2)' })
  label!: string;
}

export class NewcomerDto {
  @Text({ optional: true, max: MAX_NAME_LENGTH, description: "A new member's name." }) name?: string;
  @Namesake() namesake?: string;
}

/** The people whom a request names: members from the roster, new ones, or both. `views/club/who.hbs` is its control. */
export interface Who extends NewcomerDto {
  members?: string[];
  others?: NewcomerDto[];
  steward?: boolean;
}

/** Who takes a seat. */
export class HoldersDto implements Who {
  @Text({ optional: true, list: MAX_SEAT_MEMBERS, description: 'Ids from the roster.' }) members?: string[];
  @Text({
    optional: true,
    max: MAX_NAME_LENGTH,
    description: "A new member's name. They sit with any `members`.",
    example: 'Max',
  })
  name?: string;
  @Namesake() namesake?: string;
  @Nested(NewcomerDto, { optional: true, list: MAX_SEAT_MEMBERS, description: 'Further new members.' })
  others?: NewcomerDto[];

  @Flag({
    optional: true,
    description: 'Makes it a machine power, which has no member and gets no invitation.',
  })
  steward?: boolean;
}

/** How many people a list may have, and what to call it in a refusal. */
export interface Room {
  most: number;
  what: string;
  mustBeFilled?: boolean;
}

export const SEAT: Room = { most: MAX_SEAT_MEMBERS, what: 'A seat', mustBeFilled: true };

function questionAt(field: string, cause: string): FieldError {
  return { field, message: `"${field}" needs an answer: ${cause}.` };
}

function namesakeQuestion(errors: FieldError[]): Refusal {
  return new Refusal('conflict', 'namesake', errors.map(({ message }) => message).join(' '), { errors });
}

/** Turns the people whom a request names into members. Every form that asks for someone ends here. */
@Injectable()
export class RosterService {
  constructor(private readonly members: MembersService) {}

  choose(transaction: Transaction, who: Who, room: Room): NamedMember[] {
    return this.chooseEach(transaction, [who], room, () => '')[0]!;
  }

  /** Asks all its questions about namesakes at once. `pathOf` gives a list's place in the body. */
  chooseEach(
    transaction: Transaction,
    lists: Who[],
    room: Room,
    pathOf: (index: number) => string,
  ): NamedMember[][] {
    const questions: FieldError[] = [];
    const chosen = lists.map((who, index) => this.resolve(transaction, who, pathOf(index), questions));
    if (questions.length > 0) throw namesakeQuestion(questions);
    for (const [index, people] of chosen.entries()) checkRoom(people, lists[index]!, room, pathOf(index));
    return chosen;
  }

  /** A long list gets one question for all its namesakes, whether they are on the roster or higher in the list. */
  addAll(
    transaction: Transaction,
    names: string[],
    answer: 'ask' | 'new' | 'skip' = 'new',
  ): { added: NamedMember[]; skipped: string[] } {
    const members = names.map((name) => this.whoIs(transaction, name, answer));
    const skipped = names.filter((_, index) => !members[index]);
    if (answer === 'ask' && skipped.length > 0)
      throw namesakeQuestion([
        questionAt('namesakes', `the roster or this list already has ${listOf(skipped)}`),
      ]);
    return { added: members.flatMap((member) => member ?? []), skipped };
  }

  private resolve(transaction: Transaction, who: Who, path: string, questions: FieldError[]): NamedMember[] {
    const picked = this.members.chosen(transaction, who.members ?? [], `${path}members`);
    const typed = [who, ...(who.others ?? [])].flatMap(({ name, namesake }, row) => {
      const field = `${path}${row > 0 ? `others.${row - 1}.` : ''}namesake`;
      if (name === undefined) return [];
      // Typing the name of a member who is also picked says the same thing twice.
      if (namesake === undefined && picked.some((each) => nameKey(each.name) === nameKey(name))) return [];
      const member = this.whoIs(transaction, name, namesake);
      const where = this.members.namesakes(name).length > 0 ? 'on the roster already' : 'typed twice';
      if (!member) questions.push(questionAt(field, `${name} is ${where}`));
      return member ?? [];
    });
    return [...new Map([...picked, ...typed].map((member) => [member.id, member])).values()];
  }

  /** Adds a member, unless the answer names one of the namesakes. Undefined if that has still to be asked. */
  private whoIs(transaction: Transaction, name: string, answer = 'new'): NamedMember | undefined {
    const namesakes = this.members.namesakes(name, transaction);
    if (namesakes.length === 0 || answer === 'new') return this.members.add(transaction, name);
    return answer === 'same' ? namesakes.at(-1) : namesakes.find(({ id }) => id === answer);
  }
}

function checkRoom(people: NamedMember[], who: Who, { most, what, mustBeFilled }: Room, path: string): void {
  const field = `${path}members`;
  if (people.length > most) {
    const message = `${what} has room for ${most} members, and you named ${people.length}.`;
    throw illegal('too-many-members', message, undefined, field);
  }
  if (who.steward && people.length > 0) {
    const message = 'A machine power has no member. Name someone, or choose the machine, but not both.';
    throw illegal('machine-power', message, undefined, `${path}steward`);
  }
  if (people.length > 0 || !mustBeFilled || who.steward) return;
  if (who.members)
    throw illegal('empty-seat', `${what} cannot be left empty: choose a member.`, undefined, field);
  const error = { field: `${path}name`, message: `"${path}name" is required.` };
  throw malformed('invalid-input', error.message, [error]);
}
