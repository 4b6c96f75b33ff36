import type { Type } from '@nestjs/common';
import { BattleDto } from '../../campaigns/battle.dto';
import { NewCampaignDto } from '../../campaigns/campaign.dto';
import type { RulesetPlugin } from '../../campaigns/plugin';
import { anyOf, mapSchema, type Operation, type Schemas, schemaRef } from './schema';

export function modelsOf(plugins: readonly RulesetPlugin[]): Type[] {
  return plugins.flatMap((plugin) => [plugin.settings, plugin.battleDto]);
}

/** The shared routes know no ruleset, so their schemas leave these fields open. */
export function describeCreation(schemas: Schemas, plugins: readonly RulesetPlugin[]): void {
  const fields = schemas[NewCampaignDto.name]!.properties!;
  fields.ruleset = { type: 'string', enum: plugins.map((plugin) => plugin.rules.id) };
  fields.settings = {
    description: fields.settings!.description,
    ...anyOf(plugins.map((plugin) => plugin.settings.name)),
  };
}

/** A battle comes with its own ruleset's fields. */
export function describeBattles({ responses }: Operation, plugins: readonly RulesetPlugin[]): void {
  const battle = anyOf(plugins.map((plugin) => plugin.battleDto.name));
  const shared = schemaRef(BattleDto.name).$ref;
  for (const media of Object.values(responses).flatMap(({ content = {} }) => Object.values(content))) {
    media.schema = mapSchema(media.schema, (schema) => (schema.$ref === shared ? battle : schema));
  }
}

/** One that each ruleset accepts as it stands. */
export function creationExamples(plugins: readonly RulesetPlugin[]): object {
  const examples = plugins.map(({ rules, seats }) => {
    const named = seats.map((id, index) => ({ id, name: `Player ${index + 1}` }));
    return [
      rules.id,
      { summary: rules.name, value: { ruleset: rules.id, name: 'Winter season', seats: named } },
    ];
  });
  return Object.fromEntries(examples) as object;
}
