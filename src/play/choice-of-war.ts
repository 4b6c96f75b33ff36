import type { MaterialChoice, RulesetPlugin } from '../campaigns/ruleset-plugin';
import { illegal } from '../engine/refusal';

export function usualSeatsOf({ wars, seats }: RulesetPlugin, material: unknown): readonly string[] {
  return wars?.seats(material) ?? seats;
}

/** The material that a campaign or a simulation starts with, and its usual seats. */
export function materialFor(
  plugin: RulesetPlugin,
  choice: MaterialChoice,
): { material: unknown; seats: readonly string[] } {
  const { wars, rules } = plugin;
  if (wars) {
    const material = wars.material(choice);
    return { material, seats: wars.seats(material) };
  }
  const field = (['war', 'tables'] as const).find((name) => choice[name] !== undefined);
  if (field)
    throw illegal(
      'one-war-only',
      `${rules.name} has one war only. Its map can be changed by house rules.`,
      undefined,
      field,
    );
  return { material: plugin.material(choice.houseRules), seats: plugin.seats };
}
