import type { Campaign } from '../campaigns/campaign';
import type { DeadlineRule, Deadlines } from '../campaigns/campaign.entity';
import { ruleText } from '../campaigns/due';
import { Decimal, type FieldOptions, Flag, Int, Nested, Text } from '../platform/http/fields';

function TimeOfDay(options: FieldOptions = {}): PropertyDecorator {
  const description = "After the days and hours, the time runs on until the campaign's clocks show this.";
  return Text({
    nullable: true,
    description,
    example: '20:00',
    form: [/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time of day, such as 20:00'],
    ...options,
  });
}

class SpanDto {
  @Int({ optional: true, min: 0, max: 365, description: "Days of the campaign's time zone.", example: 3 })
  days?: number;

  @Decimal({ optional: true, min: 0, max: 1000, example: 0 }) hours?: number;
}

export class DeadlineRuleDto extends SpanDto {
  @TimeOfDay({ optional: true }) timeOfDay?: string | null;
}

export function ruleOf({ days = 0, hours = 0, timeOfDay = null }: DeadlineRuleDto): DeadlineRule {
  return { days, hours, timeOfDay };
}

export class ExtensionDto extends SpanDto {
  @Text({ optional: true, description: 'The id of one wait. Without it, all.', example: '0-4-bavaria' })
  wait?: string;
}

export class DeadlinesDto {
  @Nested(DeadlineRuleDto, { nullable: true, description: 'Null if there are no deadlines.' })
  rule!: DeadlineRuleDto | null;

  @Flag() paused!: boolean;
  @Text({ example: 'Players have 3 days to answer, and then until 20:00 (Europe/London).' }) text!: string;
}

export function viewDeadlines({ options: { deadlines, timeZone } }: Campaign): DeadlinesDto {
  if (!deadlines) return { rule: null, paused: false, text: 'There are no deadlines.' };
  const { days, hours, timeOfDay, pausedAt } = deadlines;
  return { rule: { days, hours, timeOfDay }, paused: pausedAt !== null, text: ruleText(deadlines, timeZone) };
}

const TIME = { min: 0, max: 1e14, description: 'Milliseconds since 1970.', example: 1798140600000 };

class MovedDeadlineDto {
  @Text({ example: '0-4-bavaria' }) wait!: string;
  @Int(TIME) since!: number;
  @Int(TIME) due!: number;
  @Flag({ optional: true, description: 'It was put back once, after an outage.' }) hadGrace?: boolean;
}

export class ExportedDeadlinesDto implements Deadlines {
  @Int({ min: 0, max: 365, example: 3 }) days!: number;
  @Decimal({ min: 0, max: 1000, example: 0 }) hours!: number;
  @TimeOfDay() timeOfDay!: string | null;
  @Int(TIME) setAt!: number;
  @Int({ ...TIME, nullable: true }) pausedAt!: number | null;
  @Nested(MovedDeadlineDto, { list: 1000 }) moved!: MovedDeadlineDto[];
}

/** Pauses imported deadlines as of the export: the file may be weeks old, and no player has taken a seat yet. */
export function pausedSince(deadlines: Deadlines, exportedAt: number): Deadlines {
  return { ...deadlines, pausedAt: deadlines.pausedAt ?? exportedAt };
}
