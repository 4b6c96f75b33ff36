import type { MemberEntity } from '../access/member.entity';
import { encodeRevision, RevisionCheck } from '../campaigns/revision';
import { refusalOfChange } from '../campaigns/stale-refusal';
import { Honour } from '../engine/honours';
import { Flag, Int, Nested, OneOf, Text } from '../platform/http/fields';
import type { Resource, RevisionFields } from '../platform/http/resource';
import { AllowRivals, MAX_NAME_LENGTH, MEMBER_ID, NamedMemberDto, Namesake } from '../seating/roster.service';

// An id goes into a chat message as it is, and a wrong one makes Discord refuse the whole post.
const DISCORD_ID = /^\d{17,20}$/;
const SLACK_ID = /^[UW][A-Z0-9]{8,20}$/;

export class MemberNameDto {
  @Text({ max: MAX_NAME_LENGTH, example: 'Max' }) name!: string;
}

export class NewMemberDto extends MemberNameDto {
  @Namesake() namesake?: string;
}

export class MergeDto {
  @Text({ description: 'The member who stays, with their name.', example: MEMBER_ID }) into!: string;
  @AllowRivals() allowRivals?: boolean;
}

export class ChatIdsDto {
  @Text({
    optional: true,
    nullable: true,
    example: '123456789012345678',
    form: [DISCORD_ID, 'must be a Discord user id: 17 to 20 digits, not a name'],
  })
  discordId?: string | null;

  @Text({
    optional: true,
    nullable: true,
    example: 'U012AB3CDE',
    form: [SLACK_ID, 'must be a Slack member id, such as U012AB3CDE'],
  })
  slackId?: string | null;
}

export class MemberRecordDto {
  @Int() won!: number;
  @Int() drawn!: number;
  @Int() lost!: number;
}

export class MemberBattleDto {
  @Text({ example: '1' }) id!: string;
  @Text({ example: 'Bavaria against Sweden' }) title!: string;
  @Text({ description: 'The side that they commanded.', example: 'Bavaria' }) foughtFor!: string;
  @OneOf(['won', 'drawn', 'lost'], { nullable: true, description: 'Null until the result stands.' })
  result!: keyof MemberRecordDto | null;
}

export class MemberCampaignDto {
  @Text({ example: '3f9a1c07b2e4' }) id!: string;
  @Text({ example: 'Winter season' }) name!: string;
  @Text({ list: true, description: 'The titles of their seats.', example: ['Bavaria'] }) seats!: string[];
  @Nested(MemberBattleDto, { list: true }) battles!: MemberBattleDto[];
  @Flag({ description: 'It is over, and one of their seats won it.' }) champion!: boolean;
  @Nested(Honour, { list: true, description: 'Those of their seats, once it is over.' }) honours!: Honour[];
}

export class MemberDto extends NamedMemberDto {
  @Nested(MemberRecordDto, { description: 'As a commander, in `campaigns`.' }) record!: MemberRecordDto;
  @Nested(MemberCampaignDto, { list: true, description: 'Those that the caller may read.' })
  campaigns!: MemberCampaignDto[];

  @Nested(ChatIdsDto, { optional: true, description: "Only for the club's members and the organizer." })
  chat?: ChatIdsDto;

  @Text({ optional: true, description: 'For the `Revision` header, if you may change the member.' })
  revision?: string;
}

/** A member is in no campaign that a resource could read. Their page gives its forms the revision. */
export const MEMBER: Resource = () => undefined;

function fieldsOf({ name, discordId, slackId }: MemberEntity): RevisionFields {
  return { name, discordId, slackId };
}

export function revisionOfMember(member: MemberEntity): string {
  return encodeRevision(fieldsOf(member));
}

/** The values to store. Refuses a field that both the sender and someone else have changed since `seen`. */
export function mergeChanges<T extends object>(member: MemberEntity, changes: T, seen?: RevisionFields): T {
  const fields = fieldsOf(member);
  const check = new RevisionCheck(seen ?? fields, fields);
  const merged = check.merge(changes);
  if (check.conflicts.length === 0) return merged;
  const describeChange = (who: string): string =>
    `${who} has changed this member since you last looked. Yours would replace that change.`;
  throw refusalOfChange({ fields, describeChange }, 'Someone', check);
}
