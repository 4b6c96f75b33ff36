import { DeadlineRuleDto } from '../../deadlines/deadlines.dto';
import { Nested, Text } from '../../platform/http/fields';
import { CampaignChoicesDto, MAX_CAMPAIGN_NAME, NewSeatDto } from '../../play/campaign-creation.service';

/** What is left out stays as it was in the last season. */
export class NextSeasonDto extends CampaignChoicesDto {
  @Text({
    optional: true,
    max: MAX_CAMPAIGN_NAME,
    description: 'Without it, the last name with the next number.',
    example: 'Spring season',
  })
  name?: string;

  @Nested(NewSeatDto, { optional: true, list: 20, description: 'They replace all the seats.' })
  seats?: NewSeatDto[];

  @Nested(DeadlineRuleDto, { optional: true, nullable: true, description: 'Null for no limit.' })
  deadlines?: DeadlineRuleDto | null;
}

/** "Winter 2026" is followed by "Winter 2027", and "Winter" by "Winter, season 2". */
export function nextName(name: string): string {
  const [, start = name, number] = /^(.*\s)(\d{1,4})$/.exec(name) ?? [];
  const ending = number ? String(Number(number) + 1) : ', season 2';
  return [...start].slice(0, MAX_CAMPAIGN_NAME - ending.length).join('') + ending;
}
