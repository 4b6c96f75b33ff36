import { eitherOf } from '../../../../engine/words';
import { type Territory, territoryOf } from '../cards';
import { intrigueRuleOf } from '../decks/card-rules';
import { fieldedLeader, mutinyOf } from '../decks/mercenaries/hire';
import { holderOf, mayHold } from '../hands';
import { conquestsOf, influencedInPile } from '../post-battle/spoils';
import type { Battle, HrePosition } from '../state';
import { type AtWar, type Power, powerName, withArticle } from '../war';
import { enemyOf, inBattle, intrigueOf } from './battle';

/** What section 5 holds for one side, in sentences that follow "If Austria wins", "If it loses" and "Whatever the result". */
export interface Stakes {
  win: string[];
  lose: string[];
  always: string[];
}

function named({ material }: AtWar, { name, victoryPoints, elector }: Territory): string {
  return `${name} (${victoryPoints} VP${elector ? `, ${withArticle(material.words.elector)}` : ''})`;
}

/** Rule 9.3: the territory that this power takes outright by winning. */
function besiegedBy(position: HrePosition, battle: Battle, seat: Power): Territory | undefined {
  const { siege, target, attacker, defender } = battle;
  const besieges = siege && target && seat === attacker && holderOf(position, target)?.seat === defender;
  return besieges ? territoryOf(position, target) : undefined;
}

function prize(position: HrePosition, battle: Battle, seat: Power): string {
  const { newTerritories } = position.state.settings;
  const besieged = besiegedBy(position, battle, seat);
  const conquests = (besieged ? [besieged] : conquestsOf(position, battle, seat)).map((each) =>
    named(position, each),
  );
  // Rules 9.3 and 13.6: a besieger or an underdog has its conquest as well as the first pick.
  const both = (besieged || battle.underdog === seat) && conquests.length > 0;
  const picks = eitherOf([
    ...(both ? [] : conquests),
    newTerritories === 1 ? 'the new territory' : 'a new territory',
  ]);
  const influenced = influencedInPile(position, seat).filter((each) => mayHold(position, seat, each));
  const instead =
    influenced.length > 0
      ? `, or by its influence ${eitherOf(influenced.map((each) => named(position, each)))}`
      : '';
  return `It takes ${both ? `${eitherOf(conquests)}, and then ` : ''}${picks}${instead}.`;
}

function forfeit(position: HrePosition, battle: Battle, seat: Power): string {
  const enemy = enemyOf(battle, seat);
  const besieged = besiegedBy(position, battle, enemy);
  if (besieged) return `${besieged.name} falls.`;
  const exposed = conquestsOf(position, battle, enemy).map(({ name }) => name);
  if (exposed.length === 0) return `It has fielded nothing that ${powerName(position, enemy)} can take.`;
  return `It may lose ${eitherOf(exposed)}.`;
}

export function stakesOf(position: HrePosition, battle: Battle, seat: Power): Stakes {
  const win = [prize(position, battle, seat)];
  const lose = [forfeit(position, battle, seat)];
  // Rules 5.1 and 5.5.
  const intrigue = intrigueOf(battle, seat);
  if (intrigue) {
    const actsNow = intrigueRuleOf(position, intrigue.id).afterVictory !== undefined;
    win.push(`It keeps its ${intrigue.name}${actsNow ? ', and may use it now' : ''}.`);
    lose.push(`Its ${intrigue.name} card is discarded.`);
  }
  // Rules 8.3 and 8.4.
  const leader = fieldedLeader(position, inBattle(battle, seat));
  const mutiny = mutinyOf(position);
  const suffering = mutiny ? ` and it suffers ${withArticle(mutiny.name)}` : '';
  if (leader) lose.push(`On a d6 of 1 or 2, ${leader.name} leaves${suffering}.`);
  const always = leader?.fief === 'each-battle' ? [`${leader.name} demands another fief.`] : [];
  return { win, lose, always };
}
