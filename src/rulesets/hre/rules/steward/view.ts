import { cardOf } from '../cards';
import { isSecret } from '../decks/receive';
import { playerOf } from '../hands';
import type { HrePosition, HreState, Player } from '../state';
import { type Deal, type Diplomacy, giftsOf, isParty } from '../treaties/treaty';
import { seenBy } from '../treaties/wording';
import type { Power } from '../war';

/** A position with the other seats' secrets taken out, so that the rules' own functions can read it. */
export interface SeatView extends HrePosition {
  readonly seat: Power;
  /** Rule 2.10: how many intrigues each power holds. */
  readonly intrigueCounts: Record<Power, number>;
}

/** Every field, the optional ones too, so that a new one does not compile until it is passed on or hidden here. */
type EveryField<T> = { [K in keyof Required<T>]: T[K] };

function diplomacySeenBy(diplomacy: Diplomacy, seat: Power): EveryField<Diplomacy> {
  return {
    offers: diplomacy.offers.filter((offer) => isParty(offer, seat)),
    offersMade: {},
    treaties: diplomacy.treaties.map((treaty) => seenBy(treaty, seat)),
    treatiesMade: diplomacy.treatiesMade,
    detachments: diplomacy.detachments,
  };
}

function stateSeenBy(position: HrePosition, seat: Power): EveryField<HreState> {
  const { state } = position;
  return {
    settings: state.settings,
    playersAtStart: state.playersAtStart,
    players: state.players.map((player) =>
      player.seat === seat || state.settings.openHands ? player : { ...player, intrigues: [] },
    ),
    heirs: state.heirs,
    emperor: state.emperor,
    elected: state.elected,
    ban: state.ban,
    conversions: state.conversions,
    replaced: state.replaced,
    dead: state.dead,
    seekingService: state.seekingService,
    challenges: state.challenges,
    petitions: state.petitions,
    diplomacy: diplomacySeenBy(state.diplomacy, seat),
    battles: state.battles.map((battle) => ({
      ...battle,
      entered: battle.entered.filter((id) => !isSecret(position, cardOf(position, id))),
    })),
    draws: state.draws,
    assemblies: state.assemblies,
    calendar: state.calendar,
    numbered: state.numbered,
    battlesFinished: state.battlesFinished,
    ending: state.ending,
  };
}

/** Rule 14.1. It has no agendas, which hold the sealed answers, and no standing orders or dice. */
export function viewOf(position: HrePosition, seat: Power): SeatView {
  const { ruleset, material } = position;
  const { format, status, seats } = position.snapshot;
  const state = stateSeenBy(position, seat);
  const snapshot = { format, status, seats, state, agendas: [], asked: 0, streams: {}, rolled: 0, aids: {} };
  const intrigueCounts: SeatView['intrigueCounts'] = {};
  for (const player of position.state.players) intrigueCounts[player.seat] = player.intrigues.length;
  return { ruleset, material, snapshot, state, rollbacks: 0, seat, intrigueCounts };
}

/** The view as it would be after a change. The original stays as it is. */
export function suppose(view: SeatView, change: Partial<HreState>): SeatView {
  const state = { ...view.state, ...change };
  return { ...view, state, snapshot: { ...view.snapshot, state } };
}

export function supposeHand(view: SeatView, seat: Power, change: Partial<Player>): SeatView {
  const players = view.state.players.map((each) => (each.seat === seat ? { ...each, ...change } : each));
  return suppose(view, { players });
}

/** A territory passes to a power, or with null to the pile. */
export function supposeHeld(view: SeatView, territory: string, holder: Power | null): SeatView {
  const isOther = (id: string): boolean => id !== territory;
  const players = view.state.players.map((player) => {
    const { seat, territories, influence } = player;
    if (seat !== holder && territories.every(isOther) && influence.every(isOther)) return player;
    const kept = territories.filter(isOther);
    return {
      ...player,
      territories: seat === holder ? [...kept, territory] : kept,
      influence: influence.filter(isOther),
    };
  });
  return suppose(view, { players });
}

/** A treaty's territories change hands. */
export function supposeExchange(view: SeatView, deal: Deal): SeatView {
  let after = view;
  for (const { receiver, terms } of giftsOf(deal))
    for (const id of terms.territories) after = supposeHeld(after, id, receiver);
  return after;
}

export function supposeCrowned(view: SeatView, emperor: Power): SeatView {
  return suppose(view, { emperor, elected: true });
}

/** A leader serves a power for these fiefs, or with null he leaves it. */
export function supposeContract(
  view: SeatView,
  seat: Power,
  leader: string,
  fiefs: string[] | null,
): SeatView {
  const others = playerOf(view, seat).contracts.filter((contract) => contract.leader !== leader);
  return supposeHand(view, seat, { contracts: fiefs ? [...others, { leader, fiefs }] : others });
}
