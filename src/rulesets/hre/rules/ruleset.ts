import type { EntryKind, EntryKinds } from '../../../engine/entry-kind';
import type { LogEntry } from '../../../engine/log';
import { SHARED_ENTRIES } from '../../../engine/shared-entries';
import type { Holding, Tally } from '../../../engine/standings';
import { convene } from './assemblies/assembly';
import { dietVote } from './assemblies/diet';
import { elect, stand } from './assemblies/election';
import { enterResult, nameIntrigues } from './battle/afterwards';
import { battleOf } from './battle/battle';
import { finishBattle, refillHands } from './battle/closing';
import { field, negate, resolveIntrigues } from './battle/field';
import { answerChallenge, awaitOrganizerDraws, lapseChallenges } from './battle/opening';
import { report, takeTheField } from './battle/result';
import { stakesOfChoice } from './battle/strengths';
import { chooseTarget, laySiege } from './battle/target';
import { troopPoints } from './battle/troops';
import { viewBattle } from './battle/view';
import { bot } from './bot';
import { territoryOf } from './cards';
import type { CardRegistry, HreRuleset } from './decks/card-rules';
import { bribe } from './decks/mercenaries/bribes';
import { grantFirstFief, greed, marauders, offerService } from './decks/mercenaries/hire';
import { leadersOf } from './decks/mercenaries/leaders';
import { HRE_ENTRIES } from './entries';
import { isFief } from './hands';
import { inherit } from './inheritance';
import { finishDraw } from './organizer-draws';
import { admit, lapsePetitions } from './politics/alliances';
import { afterDraw, confirmAndDraw, fortunesOfWar, offerTerritory, turnUpCard } from './post-battle/draw';
import { shareSpoils, takeTerritory, takeUpset } from './post-battle/spoils';
import { dealToHeirs, setUp, start } from './set-up';
import { standingOrders } from './standing-orders';
import type { HrePosition } from './state';
import { endIfPlayedOut } from './steward/pace';
import { steward } from './steward/steward';
import { addReleasedWar } from './thirty-years-war/war';
import { letters } from './treaties/letters';
import { forgetOffers } from './treaties/offers';
import { watchTreaties } from './treaties/watch';
import { UPGRADE_STEPS, upgradeRecord, UPGRADES } from './upgrades';
import { waits } from './waits';
import { powerName } from './war';
import { end, finishIfOver } from './winning/ending';
import { standingsOf } from './winning/score';

/** All but the intrigues, which are secret. Rules 8.1 and 9.1: neither a fief nor influence scores. */
export function holdings(position: HrePosition): Holding[] {
  return position.state.players.flatMap((player) => {
    const holder = player.seat;
    const land = (kind: string, id: string): Holding => {
      const { name, region, victoryPoints } = territoryOf(position, id);
      return { holder, kind, id, name, location: region, points: kind === 'territory' ? victoryPoints : 0 };
    };
    const leaders = leadersOf(position, holder);
    return [
      ...player.territories.map((id) => land(isFief(player, id) ? 'fief' : 'territory', id)),
      ...player.influence.map((id) => land('influence', id)),
      ...leaders.map(({ id, name }) => ({ holder, kind: 'mercenary', id, name, location: null, points: 0 })),
    ];
  });
}

export function tally(log: LogEntry[]): Tally {
  const count = (type: string, kind?: string): number =>
    log.filter((entry) => entry.type === type && (!kind || entry.data?.kind === kind)).length;
  const fieldings = count('fielded');
  return {
    events: count('event'),
    fieldings,
    // A player who has a choice seals it. One who has none is not asked.
    forcedFieldings: fieldings - count('sealed', 'field'),
    emptyDraws: log.filter(({ type, data }) => type === 'pile-empty' && !data?.deck).length,
  };
}

function entriesWith(cardRules: CardRegistry): EntryKinds {
  const entries: Record<string, EntryKind> = { ...HRE_ENTRIES };
  for (const { type, kind } of cardRules.entries) {
    if (type in entries || type in SHARED_ENTRIES) throw new Error(`Two kinds of entry are named "${type}".`);
    entries[type] = kind;
  }
  return entries;
}

export function createHreRuleset(cardRules: CardRegistry): HreRuleset {
  const steps = [
    ...[
      answerChallenge,
      awaitOrganizerDraws,
      chooseTarget,
      laySiege,
      bribe,
      field,
      resolveIntrigues,
      negate,
      takeTheField,
    ],
    ...[inherit, dealToHeirs],
    ...[nameIntrigues, enterResult],
    ...[turnUpCard, offerTerritory, fortunesOfWar, afterDraw, takeUpset, shareSpoils, takeTerritory],
    ...[marauders, greed, refillHands, offerService, grantFirstFief, finishBattle],
    ...[convene, dietVote, stand, elect, admit, finishDraw],
    ...cardRules.steps,
    ...UPGRADE_STEPS,
  ];
  const repeated = steps.find((step, index) => steps.findIndex(({ kind }) => kind === step.kind) < index);
  if (repeated) throw new Error(`Two steps are named "${repeated.kind}".`);
  return {
    id: 'hre',
    name: 'Holy Roman Empire',
    upgrades: UPGRADES,
    materialUpgrades: [addReleasedWar],
    upgradeRecord,
    setUp,
    start,
    steps,
    entries: entriesWith(cardRules),
    cardRules,
    battles: {
      open: (position) => position.state.battles.map((battle) => viewBattle(position, battle)),
      report,
      confirm: confirmAndDraw,
      reinforcements(position, id) {
        const { attacker, defender } = troopPoints(position, battleOf(position, id));
        // Tabletop 5.4: each troop point adds a stand of foot.
        return { attacker: { foot: attacker }, defender: { foot: defender } };
      },
    },
    waits,
    letters,
    standingOrders,
    afterCommand(game) {
      watchTreaties(game);
      lapseChallenges(game);
      lapsePetitions(game);
      endIfPlayedOut(game);
      finishIfOver(game);
    },
    clearSecrets: forgetOffers,
    end,
    seatTitle: (seat, material) => powerName({ material }, seat),
    standings: standingsOf,
    holdings,
    stakes: stakesOfChoice,
    bot,
    steward,
    tally,
  };
}
