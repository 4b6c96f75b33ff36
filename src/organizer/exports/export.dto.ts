import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Allow } from 'class-validator';
import { Notice, SharedSettingsDto } from '../../campaigns/campaign.dto';
import { type Commanders, MAX_SEAT_MEMBERS, type Seed } from '../../campaigns/campaign.entity';
import { ExportedDeadlinesDto } from '../../deadlines/deadlines.dto';
import type { Roll } from '../../dice/dice';
import type { LogEntry } from '../../engine/log';
import { type Side, SIDES } from '../../engine/outcome';
import type { Actor } from '../../engine/seats';
import { AnyObject, Decimal, Flag, Int, Must, Nested, OneOf, Slug, Text } from '../../platform/http/fields';
import { MAX_CAPTION_LENGTH, MAX_STORY_LENGTH, PHOTO_LIMITS } from '../../stories/limits';

export const EXPORT_FORMAT = 'kurfurst-campaign';
export const EXPORT_VERSION = 1;

const MAX_ROWS = 200_000;
const PROSE = { raw: true, min: 0, max: 100_000 };
const PLACES = { min: 0, description: 'Places in `names`, from 0.' };

export class ExportFormatDto {
  @OneOf(['json', 'zip'], {
    optional: true,
    default: 'json',
    description: 'A zip holds an album of any size.',
  })
  format?: 'json' | 'zip';
}

const isTime = (value: unknown): boolean => typeof value === 'string' && new Date(value).toJSON() === value;

function Time(): PropertyDecorator {
  return applyDecorators(
    Text({ raw: true, example: '2026-12-24T19:30:00.000Z' }),
    Must('must be a time, such as 2026-12-24T19:30:00.000Z', isTime),
  );
}

class ExportedSeedDto implements Seed {
  @Text({ description: '256 bits in hex.' }) value!: string;
  @Flag({ description: 'The organizer chose it.' }) given!: boolean;
  @Int({ min: 1, description: 'The first log entry that it rolls.' }) fromSeq!: number;
}

class ExportedRollDto implements Roll {
  @Text({ raw: true, example: 'battle-1' }) stream!: string;
  @Int({ min: 1, description: "The first value's number in its stream." }) number!: number;
  @Int({ min: 1, example: 6 }) sides!: number;
  @Text({ ...PROSE, example: 'who attacks' }) purpose!: string;
  @Decimal({ list: 10_000 }) values!: number[];
  @Flag({ optional: true }) secret?: true;
}

class ExportedSecretDto {
  @Slug({ list: true }) seats!: string[];
  @Text(PROSE) text!: string;
}

export class ExportedEntryDto implements LogEntry {
  @Int({ min: 1 }) seq!: number;
  @Int({ min: 1, description: 'The number of the command that made it.' }) command!: number;
  @Flag() undone!: boolean;
  @Text({ example: 'battle-opened' }) type!: string;
  @Text({ ...PROSE, example: 'Sweden attacks Bavaria.' }) text!: string;
  @AnyObject({ optional: true }) data?: Record<string, unknown>;
  @Text({ optional: true, raw: true }) by?: string;
  @Nested(ExportedSecretDto, { optional: true }) secret?: ExportedSecretDto;
  @Nested(ExportedRollDto, { optional: true, list: MAX_ROWS }) rolls?: ExportedRollDto[];
}

export class ExportedRecordDto {
  @Slug({ example: 'battle' }) kind!: string;
  @Int({ min: 0 }) number!: number;
  @Int({ min: 1, description: 'The number of the command that archived it.' }) command!: number;
  @AnyObject() data!: object;
}

class ExportedActorDto implements Actor {
  @OneOf(['player', 'organizer', 'deadline', 'steward']) by!: Actor['by'];
  @Slug({ nullable: true }) seat!: string | null;
  @Text({ optional: true, raw: true }) member?: string;
}

export class ExportedCommandDto {
  @Int({ min: 1 }) number!: number;
  @Time() at!: string;
  @Nested(ExportedActorDto) actor!: ExportedActorDto;
  @Text({ example: 'answer' }) name!: string;
  @ApiProperty({ type: Object, nullable: true }) @Allow() input!: unknown;
  @Flag() undone!: boolean;
  @Text({
    raw: true,
    max: 1_000_000,
    description: "The state that it left: JSON, deflated with the last command's as dictionary, in base64.",
  })
  snapshot!: string;
}

class ExportedWaitDto {
  @Text({ example: '0-4-bavaria' }) id!: string;
  @Time() since!: string;
}

export class ExportedOptionsDto extends SharedSettingsDto {
  @Nested(ExportedDeadlinesDto, { optional: true, description: 'An import pauses them.' })
  deadlines?: ExportedDeadlinesDto;

  @Notice({ optional: true }) notice?: string;

  @Flag({
    optional: true,
    description: 'One member plays it alone.',
  })
  solo?: boolean;
}

class ExportedSeatDto {
  @Slug({ example: 'bavaria' }) id!: string;
  @Int({ ...PLACES, list: MAX_SEAT_MEMBERS }) members!: number[];
  @Int({ min: 0, optional: true, description: 'The place of whoever commands for it while it is away.' })
  standIn?: number;
}

class ExportedCommandersDto implements Omit<Commanders, 'members'> {
  @Text({ example: '1' }) battle!: string;
  @OneOf(SIDES) side!: Side;
  @Int({ ...PLACES, list: true }) members!: number[];
  @Flag({ optional: true, description: 'It only records who fought a past battle.' }) past?: boolean;
}

export const MAX_PEOPLE = 1000;

/** Names alone: members' ids, chat ids and desks belong to the server. */
export class ExportedPeopleDto {
  @Text({ raw: true, list: MAX_PEOPLE, example: ['Max'] }) names!: string[];
  @Int({
    min: 0,
    optional: true,
    list: MAX_PEOPLE,
    description: 'The places in `names` of those who have left the club.',
  })
  removed?: number[];
  @Nested(ExportedSeatDto, { list: true }) seats!: ExportedSeatDto[];
  @Nested(ExportedCommandersDto, { list: 10_000 }) commanders!: ExportedCommandersDto[];
}

export class ExportedContributionDto {
  @Text({ raw: true, nullable: true, description: 'Null if a rollback undid it.', example: '1' })
  battle!: string | null;

  @Text({ raw: true, max: 1000, example: 'Sweden against Bavaria' }) battleTitle!: string;
  @Int({ min: 0, nullable: true, description: 'A place in `people.names`, from 0.' }) author!: number | null;
  @Slug({ example: 'bavaria' }) seat!: string;
  @Text({ raw: true, max: 1000, example: 'Bavaria' }) party!: string;
  @Time() at!: string;
}

export class ExportedStoryDto extends ExportedContributionDto {
  @Text({ multiline: true, max: MAX_STORY_LENGTH }) text!: string;
}

export class ExportedPhotoDto extends ExportedContributionDto {
  @Text({ min: 0, max: MAX_CAPTION_LENGTH }) caption!: string;
  @Text({
    optional: true,
    raw: true,
    max: Math.ceil(PHOTO_LIMITS.bytes / 3) * 4,
    description: 'In a JSON export: the large size, in base64. An import checks it like an upload.',
    example: '/9j/2wBD…',
  })
  jpeg?: string;

  @Text({
    optional: true,
    description: 'In a zip, in place of `jpeg`: its file.',
    example: 'photos/0001.jpg',
  })
  file?: string;
}

export class ExportDto {
  @OneOf([EXPORT_FORMAT]) format!: string;
  @Int({ min: 1, example: EXPORT_VERSION }) version!: number;
  @Text({ description: 'SHA-256 of all other fields as canonical JSON (RFC 8785).' }) checksum!: string;
  @Text({ description: 'On the server that it came from.', example: '3f9a1c07b2e4' }) id!: string;
  @Text({ raw: true, max: 120, example: 'Winter season' }) name!: string;
  @Slug() ruleset!: string;
  @Nested(ExportedOptionsDto) options!: ExportedOptionsDto;
  @Nested(ExportedPeopleDto, { optional: true }) people?: ExportedPeopleDto;
  @Int({ min: 0 }) rollbacks!: number;
  @Nested(ExportedSeedDto, { list: 1000, description: 'The last is the one in use.' })
  seeds!: ExportedSeedDto[];
  @Nested(ExportedWaitDto, { list: 1000 }) waits!: ExportedWaitDto[];
  @AnyObject({ description: "The campaign's own cards or map." }) material!: object;
  @Nested(ExportedEntryDto, { list: MAX_ROWS }) log!: ExportedEntryDto[];
  @Nested(ExportedRecordDto, { list: MAX_ROWS, description: 'Finished battles, assemblies and turns.' })
  records!: ExportedRecordDto[];
  @Nested(ExportedCommandDto, { list: MAX_ROWS, description: 'The last left the present state.' })
  commands!: ExportedCommandDto[];
  @Nested(ExportedStoryDto, { optional: true, list: MAX_ROWS }) stories?: ExportedStoryDto[];
  @Nested(ExportedPhotoDto, { optional: true, list: MAX_ROWS }) photos?: ExportedPhotoDto[];
}
