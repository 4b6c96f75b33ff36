import { singleChoice } from '../../../../../engine/question';
import type { Of } from '../../../../../engine/shapes';
import type { Step } from '../../../../../engine/snapshot';
import { battleOf, fieldedBy, loserOf } from '../../battle/battle';
import { type EffectCard, LeaderId, territoryOf } from '../../cards';
import { hreStep, logEntry } from '../../define';
import { playerOf } from '../../hands';
import { choiceOf, chooseCard, ranked, territoryOptions, troopPointsText, yesOrNo } from '../../questions';
import { type HreGame, type HrePosition, InBattle, SeatContext } from '../../state';
import { Power, powerName, withArticle } from '../../war';
import { loseTerritory } from '../events/lose-a-territory';
import {
  dismissLeader,
  endContract,
  fiefNames,
  fiefsOf,
  grantable,
  type Leader,
  leaderOf,
  leadersOf,
} from './leaders';

/** `next` is the player whom he asks if this one does not hire him. */
const Offer = SeatContext.extend({ leader: LeaderId, next: Power.optional() });
type Offer = Of<typeof Offer>;

export const FIEF_NOTE = 'A fief scores no VP, and cannot be fielded, targeted, won or lost.';

export const TERMS: Record<Leader['fief'], string> = {
  none: 'He asks no fief.',
  one: 'He asks one territory as a fief.',
  'each-battle': 'He asks one territory as a fief, and another after each battle in which he is fielded.',
};

function canPay(position: HrePosition, { seat, leader }: Offer): boolean {
  return leaderOf(position, leader).fief === 'none' || grantable(position, seat).length > 0;
}

function stopSeeking({ state }: HreGame, leader: string): void {
  state.seekingService = state.seekingService.filter((each) => each.leader !== leader);
}

function employ(game: HreGame, offer: Offer, fief?: string): void {
  const { seat, leader } = offer;
  stopSeeking(game, leader);
  playerOf(game, seat).contracts.push({ leader, fiefs: fief ? [fief] : [] });
  const price = fief ? `, with ${territoryOf(game, fief).name} as his fief` : '';
  logEntry(
    game,
    offer,
    'leader-hired',
    `${powerName(game, seat)} hires ${leaderOf(game, leader).name}${price}.`,
    {
      card: leader,
      fief,
    },
  );
}

function passOn(game: HreGame, { next, ...offer }: Offer): Step[] {
  const why = canPay(game, offer) ? 'does not hire' : 'has no fief to spare for';
  const text = `${powerName(game, offer.seat)} ${why} ${leaderOf(game, offer.leader).name}`;
  const after = next ? `who turns to ${powerName(game, next)}` : 'who returns to the pile';
  logEntry(game, offer, 'leader-refused', `${text}, ${after}.`, { card: offer.leader });
  if (next) return [offerService({ ...offer, seat: next })];
  stopSeeking(game, offer.leader);
  return [];
}

/** Rule 8.1: the player who got the card may hire him; if not, the other may. */
export const offerService = hreStep('offer-service', Offer, {
  ask(position, offer) {
    if (!canPay(position, offer)) return [];
    const { seat, battle } = offer;
    const { name, points, fief } = leaderOf(position, offer.leader);
    const note = `He brings ${troopPointsText(points)}. ${TERMS[fief]}${fief === 'none' ? '' : ` ${FIEF_NOTE}`}`;
    return [
      yesOrNo(
        { seat, battle, kind: 'hire', card: offer.leader, prompt: `Hire ${name}?`, note },
        'Hire him',
        'Send him away',
      ),
    ];
  },
  run(game, offer, answers): Step[] | void {
    if (choiceOf(answers, offer.seat) !== 'yes') return passOn(game, offer);
    return leaderOf(game, offer.leader).fief === 'none' ? employ(game, offer) : [grantFirstFief(offer)];
  },
});

export const grantFirstFief = hreStep('grant-first-fief', Offer, {
  ask(position, { seat, battle, leader }) {
    const prompt = `Choose a fief for ${leaderOf(position, leader).name}.`;
    const lands = territoryOptions(position, grantable(position, seat));
    return chooseCard(
      { seat, battle, kind: 'grant-fief', card: leader, prompt, note: FIEF_NOTE },
      lands,
      'least',
    );
  },
  run(game, offer, answers): Step[] | void {
    const fief = choiceOf(answers, offer.seat);
    return fief ? employ(game, offer, fief) : passOn(game, offer);
  },
});

const DISMISS = 'dismiss';

/** The leader fielded in this battle, if still employed. Matched by name, since a replacement has the same id. */
export function fieldedLeader(position: HrePosition, { seat, battle }: InBattle): Leader | undefined {
  const fielded = fieldedBy(battleOf(position, battle), seat).find((card) => card.deck === 'mercenary');
  return fielded && leadersOf(position, seat).find((leader) => leader.name === fielded.name);
}

/** Rule 8.3: the event that marauders bring on their employer, if the war has one. */
export function mutinyOf({ material }: HrePosition): EffectCard | undefined {
  return material.events.find(({ effect }) => effect === 'mutiny');
}

/** Rule 8.3: after a lost battle, on 1-2 he goes on the rampage. */
export const marauders = hreStep('marauders', InBattle, {
  run(game, context) {
    const { seat, scope, battle } = context;
    const leader = fieldedLeader(game, context);
    if (!leader || loserOf(battleOf(game, battle)) !== seat) return;
    if (game.dice(scope).roll(6, 'marauders') > 2) {
      return logEntry(game, context, 'leader-stays', `${leader.name} keeps his beaten men in hand.`, {
        card: leader.id,
      });
    }
    endContract(game, seat, leader.id);
    const mutiny = mutinyOf(game);
    const suffering = mutiny ? ` ${powerName(game, seat)} suffers ${withArticle(mutiny.name)}.` : '';
    const text = `${leader.name} goes on the rampage and returns to the pile.${suffering}`;
    logEntry(game, context, 'marauders', text, { card: leader.id });
    return mutiny ? [loseTerritory({ ...context, event: mutiny.id })] : [];
  },
});

/** Rule 8.4: a leader who asks for one after each battle gets another fief, or goes. */
export const greed = hreStep('greed', InBattle, {
  ask(position, context) {
    const { seat, battle } = context;
    const leader = fieldedLeader(position, context);
    if (leader?.fief !== 'each-battle') return [];
    const lands = territoryOptions(position, grantable(position, seat));
    const fiefs = fiefNames(position, seat, leader.id);
    const dismissal = { id: DISMISS, label: 'Dismiss him', detail: fiefs ? `You lose ${fiefs}.` : undefined };
    const asked = {
      seat,
      battle,
      kind: 'greed',
      card: leader.id,
      prompt: `${leader.name} demands another fief.`,
      note: FIEF_NOTE,
    };
    const options = [...lands.map((land) => land.option), dismissal];
    return [singleChoice(asked, options, [ranked(lands, 'least')[0] ?? DISMISS])];
  },
  run(game, context, answers) {
    const { seat } = context;
    const leader = fieldedLeader(game, context);
    const choice = choiceOf(answers, seat);
    if (!leader || !choice) return;
    if (choice === DISMISS) return dismissLeader(game, context, leader.id);
    fiefsOf(game, seat, leader.id).push(choice);
    const text = `${powerName(game, seat)} grants ${territoryOf(game, choice).name} to ${leader.name}.`;
    logEntry(game, context, 'fief-granted', text, { card: choice });
  },
});
