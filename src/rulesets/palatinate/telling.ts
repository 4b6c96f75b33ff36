import { bySide } from '../../battle-outcome/rules/verdict';
import type { StoredEntry, TellingRules } from '../../campaigns/telling-rules';
import { capitalized, countOf } from '../../engine/words';
import type { ForceView, PalatinateBattleView } from './rules/battle-view';
import { idsOf } from './rules/forces';
import { HONOURS } from './rules/honours';
import { CAMP_NAMES, CAMPS, type Material } from './rules/material';
import { areaName, leaderNames } from './rules/names';
import { seatOf } from './rules/seats';
import type { PalatinatePosition, PalatinateState } from './rules/state';
import { holdings } from './rules/verdict';

/** "Tilly and Maximilian (3 units)". */
function armyOf(position: PalatinatePosition, { leaders, units }: ForceView): string {
  const led = leaderNames(position, leaders) || 'the garrison';
  return units.length > 0 ? `${led} (${countOf(units.length, 'unit')})` : led;
}

/** What releases 1.0.0 and 1.1.0 kept only in an entry's sentence. It is read once, on upgrading or importing. */
function factsOfOldSentence({ entry: { type, text } }: StoredEntry): Record<string, unknown> {
  if (type === 'wound') return { out: text.endsWith('the campaign.'), held: text.endsWith('next turn.') };
  if (type === 'battle-opened') {
    const [attacker, defender] = text.includes('. The Catholics (')
      ? ['catholic', 'protestant']
      : ['protestant', 'catholic'];
    return { attacker, defender };
  }
  const verdict = type.startsWith('result-') && / a (?:draw|(\w+) victory for the (\w+)s)\b/.exec(text);
  if (!verdict) return {};
  const [, margin = 'draw', winner] = verdict;
  return { margin, winner: winner?.toLowerCase() ?? null, confirmed: text.startsWith('The organizer') };
}

export const TELLING: TellingRules<PalatinateState, Material> = {
  topics: () => [
    { id: 'results', label: 'Results' },
    { id: 'battles', label: 'Battles' },
    { id: 'marches', label: 'Marches and retreats' },
    { id: 'losses', label: 'Losses' },
    { id: 'events', label: 'Turns and events' },
    { id: 'gold', label: 'Gold' },
  ],
  reader: 'your side',
  scoreName: 'Objectives',

  nameOf({ material: { leaders, areas } }, id) {
    const camp = CAMPS.find((each) => each === id);
    return camp
      ? `the ${CAMP_NAMES[camp]}`
      : ([...leaders, ...areas].find((each) => each.id === id)?.name ?? id);
  },

  partiesOf: (position, power) =>
    idsOf(
      position.material.leaders.filter(({ id, side }) => power === side || power === seatOf(position, id)),
    ),

  scene: (position, { area, forces }: PalatinateBattleView) => ({
    place: `at ${areaName(position, area)}`,
    target: { id: area, name: areaName(position, area) },
    siege: false,
    strengths: bySide((side) => forces[side].leaders.length + forces[side].units.length),
    armies: capitalized(
      `${armyOf(position, forces.attacker)} had attacked ${armyOf(position, forces.defender)}.`,
    ),
  }),

  conquests(position, { area, attacker, defender, outcome, phase }: PalatinateBattleView) {
    // Rule 4.4: no area changes hands until the turn's last result is confirmed.
    const inEffect = phase === 'finished' || position.state.phase === 'aftermath';
    if (!inEffect || outcome?.winner !== 'attacker') return [];
    const holding = holdings(position).find(({ kind, id }) => kind === 'area' && id === area)!;
    return [{ ...holding, holder: attacker, from: defender }];
  },

  label: ({ name, points }) => (points > 0 ? `${name} (an objective)` : name),

  change({ is }, names) {
    if (!is) return { kind: 'forfeited', text: `Your side lost ${names}.` };
    return {
      kind: 'gained',
      text: is === 'area' ? `Your side gained ${names}.` : `${names} joined your side.`,
    };
  },

  honours: HONOURS,
  recoverFacts: (log) => log.map(factsOfOldSentence),
};
