import { battleScope } from '../../../engine/battles';
import type { Agenda, Snapshot, Step } from '../../../engine/snapshot';
import { withdrawFromAssemblies } from './assemblies/assembly';
import { BattleArgs, battleOf, intrigueOf, winnerOf } from './battle/battle';
import { groundFrom } from './battle/result';
import type { HreBattleView } from './battle/view';
import { bribe } from './decks/mercenaries/bribes';
import { hreStep } from './define';
import { takeBesieged } from './post-battle/spoils';
import type { Settings } from './settings';
import { type Battle, type HreState, InBattle, type Section } from './state';
import { noDealings, noDiplomacy } from './treaties/treaty';

// What releases 1.0.0 (format 1) and 1.1.0 (format 2) stored is changed here, as it is read, into what the rules
// expect today. Format 2 may still hold anything that format 1 did, since its upgrade added only settings.

/** The settings that format 1 lacks, at the values that leave its campaigns as they were. */
const ADDED_IN_FORMAT_2: Partial<Settings> = {
  armySize: 'standard',
  subsidies: false,
  fortunes: false,
  upsets: false,
  crownPoints: 0,
  handicap: false,
};

const ADDED_IN_FORMAT_3: Partial<Settings> = {
  underdogSubsidy: 0,
  equalTerms: false,
  treaties: false,
  inheritance: false,
};

function addSettings(snapshot: Snapshot): Snapshot {
  const state = snapshot.state as HreState;
  return { ...snapshot, state: { ...state, settings: { ...ADDED_IN_FORMAT_2, ...state.settings } } };
}

/** Format 1 left a retired power among an assembly's candidates and voters. */
function withdrawRetired({ state, seats }: Snapshot<HreState>): void {
  for (const { id, retired } of seats) if (retired) withdrawFromAssemblies({ state }, id);
}

/** Rule 12.6: format 1 rolled no ground, so its battles have this table. */
const SET_FIELD: Section[] = ['wood', 'open', 'field', 'meadow', 'open', 'hill'];
const SET_SIEGE: Section[] = ['wood', 'town', 'field', 'meadow', 'trenches', 'hill'];

/** Formats 1 and 2 did not store a battle's ground. */
function withGround<B extends Pick<Battle, 'phase' | 'siege' | 'terrain' | 'ground'>>(battle: B): B {
  const { ground, terrain, phase, siege } = battle;
  if (ground) return battle;
  if (terrain) return { ...battle, ground: groundFrom(battle, terrain) };
  if (phase === 'pre-battle' || phase === 'cancelled') return battle;
  return { ...battle, ground: siege ? SET_SIEGE : SET_FIELD };
}

/** Format 1 asked about a bribe even if none could succeed. A battle that waits for that answer still takes it. */
const askedBribe = hreStep('asked-bribe', InBattle, {
  ...bribe.rule,
  ask(position, context) {
    const { seat, battle } = context;
    const prompt = "Bribe one of the enemy's leaders?";
    const hopeless = { seat, battle, kind: 'bribe', prompt, options: [], min: 0, max: 1, default: [] };
    return [bribe.rule.ask!(position, context)[0] ?? { ...hopeless, forced: false }];
  },
});

/** Format 1 gave a besieger the target after the draw, and not as soon as the result stood. */
const lateSurrender = hreStep('late-surrender', BattleArgs, {
  run: (game, args) => takeBesieged(game, battleOf(game, args.battle)),
});

/** Steps that only an upgrade puts on an agenda. */
export const UPGRADE_STEPS = [askedBribe, lateSurrender];

function upgradeSteps({ steps, asking }: Agenda, battle: Battle): Step[] {
  const winner = winnerOf(battle);
  return steps.flatMap((step, index) => {
    switch (step.kind) {
      case 'bribe':
        return asking && index === 0 ? { ...step, kind: askedBribe.kind } : step;
      case 'after-draw':
      case 'share-spoils':
        return battle.siege && battle.spoils.length === 0
          ? [lateSurrender({ battle: battle.id }), step]
          : step;
      case 'swap-take':
        // Format 1 scheduled the Diplomat's exchange after every battle.
        return winner && intrigueOf(battle, winner)?.id === 'diplomat' ? step : [];
      default:
        return step;
    }
  });
}

/** Format 1 did not store which card had killed a leader. There was only one that could. */
function withEvent(step: Step): Step {
  if (step.kind !== 'bury-leader') return step;
  return { ...step, args: { event: 'leader-dies', ...(step.args as object) } };
}

function toFormat3(old: Snapshot): Snapshot {
  const snapshot = structuredClone(old) as Snapshot<HreState>;
  const { state, agendas } = snapshot;
  withdrawRetired(snapshot);
  Object.assign(state.settings, ADDED_IN_FORMAT_3);
  state.diplomacy = noDiplomacy();
  for (const player of state.players) player.dealings = noDealings();
  state.battles = state.battles.map(withGround);
  for (const agenda of agendas) {
    agenda.steps = agenda.steps.map(withEvent);
    const battle = state.battles.find(({ id }) => agenda.id === battleScope(id));
    if (battle) agenda.steps = upgradeSteps(agenda, battle);
  }
  return snapshot;
}

export const UPGRADES = [addSettings, toFormat3];

export function upgradeRecord(kind: string, data: unknown): unknown {
  return kind === 'battle' ? withGround(data as HreBattleView) : data;
}
