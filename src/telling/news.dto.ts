import { NEWS_KINDS, type NewsLine } from '../campaigns/telling-rules';
import { Flag, Int, Nested, OneOf, Slug, Text } from '../platform/http/fields';

export class NewsItemDto {
  @OneOf(NEWS_KINDS, {
    description: '`taken` is lost to an enemy in battle, and `forfeited` in any other way.',
    example: 'won',
  })
  kind!: NewsLine['kind'];
  @Text({ example: 'You routed Sweden at Geldern.' }) text!: string;
  @Text({
    list: true,
    description: 'Its spoils, or its causes.',
    example: ['You took Geldern (2 VP) from Sweden.'],
  })
  details!: string[];
  @Text({ nullable: true, example: '1' }) battle!: string | null;
}

class NewsStandingDto {
  @Int({ example: 6 }) score!: number;
  @Int({ description: 'From 1.', example: 2 }) rank!: number;
}

export class SideNewsDto {
  @Slug({ description: 'Its place in the standings: a seat or a side.', example: 'bavaria' }) id!: string;
  @Text({ example: 'Bavaria' }) name!: string;
  @Nested(NewsStandingDto) before!: NewsStandingDto;
  @Nested(NewsStandingDto) after!: NewsStandingDto;
  @Nested(NewsItemDto, { list: true }) items!: NewsItemDto[];
}

export class LetterDto {
  @Text({ example: '0 3f9a1c07 offered' }) id!: string;
  @Slug({ example: 'spain' }) from!: string;
  @Slug({ example: 'bavaria' }) to!: string;
  @Text({ example: 'Spain offers Bavaria a treaty.' }) text!: string;
  @Flag({ description: 'It stays until it is answered, even if it is marked as read.' }) asks!: boolean;
}

export class MemberNewsDto {
  @Int({ description: 'The `seq` up to which you have read, or 0.', example: 12 }) since!: number;
  @Int({ description: 'Send it as `seq` to mark all this as read.', example: 40 }) lastSeq!: number;
  @Flag({ description: 'You have never marked anything as read in this campaign.' }) firstVisit!: boolean;
  @Nested(SideNewsDto, { list: true, description: 'One for each power or side that you play.' })
  sides!: SideNewsDto[];
  @Nested(LetterDto, { list: true, description: 'Offers to you, and the answers to yours. They are secret.' })
  letters!: LetterDto[];
}

export class BookmarkDto {
  @Int({ min: 0, description: 'The `lastSeq` of the news that was read.', example: 1 }) seq!: number;
  @Text({
    list: true,
    optional: true,
    max: 100,
    description: 'The ids of its letters. Without it, all are read.',
  })
  letters?: string[];
}
