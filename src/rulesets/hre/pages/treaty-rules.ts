import { listOf } from '../../../engine/words';
import { viewWar } from '../public/war';
import type { Material } from '../rules/cards';
import type { Settings } from '../rules/settings';
import * as rules from '../rules/treaties/treaty';

/** The figures of section 16 for the rules page, and which of its terms this campaign has. */
export function treatyRules(
  material: Material,
  { envoys, alliances }: Pick<Settings, 'envoys' | 'alliances'>,
): object {
  const intrigues = material.intrigues.length > 0;
  return {
    war: viewWar(material),
    intrigues,
    envoys,
    alliances,
    text: rules.LONGEST_TEXT,
    offers: rules.MOST_OFFERS,
    territories: rules.MOST_TERRITORIES,
    contingent: rules.CONTINGENT,
    truce: rules.LONGEST_TRUCE,
    balance: rules.MOST_BALANCE,
    gained: rules.MOST_GAINED,
    favours: rules.MOST_FAVOURS,
    favourNames: listOf([...(intrigues ? ['intrigues'] : []), ...(envoys ? ['envoys'] : []), 'contingents']),
    perfidy: rules.PERFIDY,
    alliedPoints: rules.MOST_ALLIED_POINTS,
    proclamations: rules.MOST_PROCLAMATIONS,
  };
}
