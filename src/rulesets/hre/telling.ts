import type { HoldingChange, NewsLine, TellingRules } from '../../campaigns/telling-rules';
import { countOf } from '../../engine/words';
import { recoverFacts } from './old-entries';
import { type HreBattleView, settingOf } from './rules/battle/view';
import { cardsOf, type Material, territoryOf, warHas } from './rules/cards';
import { findPlayer } from './rules/hands';
import { foughtIn } from './rules/set-up';
import type { HreState } from './rules/state';
import { isPower, powerName } from './rules/war';
import { tieBreak } from './rules/winning/ending';
import { HONOURS } from './rules/winning/honours';

function change({ was, is }: HoldingChange, names: string): NewsLine {
  if (is === 'fief') return { kind: 'forfeited', text: `You granted ${names} in fief.` };
  if (is === 'influence') return { kind: 'gained', text: `You won influence over ${names}.` };
  if (is === 'mercenary') return { kind: 'gained', text: `${names} entered your service.` };
  if (is && was === 'fief') return { kind: 'gained', text: `You got back ${names}, no longer in fief.` };
  if (is) return { kind: 'gained', text: `You gained ${names}.` };
  if (was === 'influence') return { kind: 'forfeited', text: `You lost your influence over ${names}.` };
  if (was === 'mercenary') return { kind: 'forfeited', text: `You no longer employ ${names}.` };
  return { kind: 'forfeited', text: `You lost ${names}.` };
}

export const TELLING: TellingRules<HreState, Material> = {
  topics: (material) => [
    { id: 'results', label: 'Results' },
    { id: 'battles', label: 'Challenges and battles' },
    { id: 'territories', label: 'Territories' },
    { id: 'events', label: 'Events' },
    { id: 'intrigues', label: 'Intrigues' },
    ...(warHas({ material }).leaders ? [{ id: 'mercenaries', label: 'Mercenaries' }] : []),
    { id: 'politics', label: warHas({ material }).electors ? 'Crown and politics' : 'Politics' },
  ],
  reader: 'you',
  scoreName: 'Score',
  // What is neither a power nor a card is the pile or the offer.
  nameOf: (position, id) =>
    isPower(position, id)
      ? powerName(position, id)
      : (cardsOf(position.material).get(id)?.name ?? `the ${id}`),
  countsFor: (position, battle, power) => foughtIn(findPlayer(position, power)!, battle),
  tieBreak,

  scene(_position, battle: HreBattleView) {
    const { target, siege, troopPoints, names } = battle;
    const armies =
      troopPoints &&
      `${names.attacker} had attacked with ${countOf(troopPoints.attacker, 'troop point')} against ${troopPoints.defender}.`;
    return { ...settingOf(battle), target, siege, strengths: troopPoints, armies };
  },

  conquests: (position, battle: HreBattleView) =>
    battle.spoils.map(({ seat, territory, from }) => {
      const { id, name, region, victoryPoints } = territoryOf(position, territory.id);
      const holding = { holder: seat, kind: 'territory', id, name, location: region, points: victoryPoints };
      return { ...holding, from: isPower(position, from) ? from : null };
    }),

  label: ({ kind, name, points }) => (kind === 'territory' ? `${name} (${points} VP)` : name),
  change,

  crown(before, now, seat, entries) {
    const [was, is] = [before.state.emperor, now.state.emperor];
    const retells = entries.find(({ type, data }) => type === 'emperor' && data?.seat === is);
    if ((was === is && !retells) || (was !== seat && is !== seat)) return undefined;
    const { ruler, elector } = now.material.words;
    const how = retells?.data?.votes === 0 ? `crowned with no ${elector}’s vote` : `elected ${ruler}`;
    if (is === seat)
      return { kind: 'crowned', text: retells ? `You were ${how}.` : `You are ${ruler} again.`, retells };
    const throne = is
      ? `${powerName(now, is)} ${retells ? `was ${how}` : `is ${ruler} again`}.`
      : 'The throne is empty.';
    return { kind: 'deposed', text: `You lost the crown. ${throne}`, retells };
  },

  honours: HONOURS,
  recoverFacts,
};
