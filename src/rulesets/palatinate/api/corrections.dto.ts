import { Flag, Int, OneOf, Slug, Text } from '../../../http/fields';
import { type Side, SIDES } from '../rules/material';

class CorrectionDto {
  @Text({ max: 500, description: 'It goes in the public log.', example: 'Agreed at the table.' })
  reason!: string;
}

export class GoldCorrectionDto extends CorrectionDto {
  @OneOf(SIDES) side!: Side;
  @Int({ min: 0, max: 999, description: 'The new total.', example: 3 }) gold!: number;
}

export class ControlCorrectionDto extends CorrectionDto {
  @Slug({ example: 'mosbach' }) area!: string;
  @OneOf(SIDES) controller!: Side;
}

export class LeaderCorrectionDto extends CorrectionDto {
  @Slug({ example: 'tilly' }) leader!: string;
  @Slug({ nullable: true, description: 'Null takes him out of the campaign.', example: 'bavaria' }) area!:
    string | null;
  @Flag({ optional: true, description: 'Frees or holds him for the next marches.' }) canMove?: boolean;
}

export class UnitCorrectionDto extends CorrectionDto {
  @Slug({ example: 'catholic-lifeguard-1' }) unit!: string;
  @Slug({ nullable: true, description: 'Null eliminates it.', example: 'bavaria' }) area!: string | null;
}
