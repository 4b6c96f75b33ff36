import type { Brief, Steward } from '../../../../engine/game';
import type { Material } from '../cards';
import { ASSASSINATION, assassinate, leaderOf } from '../decks/mercenaries/leaders';
import { battleOfSeat, playerOf } from '../hands';
import { envoyDestinations, envoyOdds, sendEnvoy } from '../politics/envoys';
import type { Contract, HreCommand, HreState } from '../state';
import { seekAllies } from './alliances';
import { answer } from './answers';
import { keepLevel } from './pace';
import { type Traits, traitsFor, TEMPERS } from './tempers';
import { treat } from './treaties';
import { type SeatView, suppose, supposeContract, supposeHand, supposeHeld, viewOf } from './view';
import { best, worthOf, zealFor } from './worth';

/** How many of the richest lands in the pile are weighed for an envoy, besides the electors. */
const SHORT_LIST = 6;

/** Rule 9.1: where the chance of success, times what the influence would be worth, is greatest. */
function envoy(view: SeatView, traits: Traits): HreCommand | undefined {
  const { seat } = view;
  const player = playerOf(view, seat);
  if (!player.envoy || !view.state.settings.envoys) return undefined;
  const now = worthOf(view, seat);
  const lands = envoyDestinations(view, seat).sort((a, b) => b.victoryPoints - a.victoryPoints);
  const destination = best(
    lands.filter(({ elector }, place) => elector || place < SHORT_LIST),
    (land) => {
      const won = worthOf(supposeHand(view, seat, { influence: [...player.influence, land.id] }), seat);
      return envoyOdds(view, seat, land).chances * (won - now + zealFor(view, traits, land.id));
    },
  );
  return destination && sendEnvoy({ territory: destination.id });
}

/** Rule 8.6: a leader is murdered once his fiefs are worth more than his troops. */
function plot(view: SeatView): HreCommand | undefined {
  const { seat, state } = view;
  const chance = ASSASSINATION.chances / 6;
  const pays = ({ leader, fiefs }: Contract): boolean => {
    // Rule 8.2: his replacement serves on with no fief, if he has one.
    const heir = supposeContract(view, seat, leader, leaderOf(view, leader).replacement ? [] : null);
    const dead = suppose(heir, { replaced: [...state.replaced, leader] });
    const fled = fiefs.reduce(
      (left, id) => supposeHeld(left, id, null),
      supposeContract(view, seat, leader, null),
    );
    return chance * worthOf(dead, seat) + (1 - chance) * worthOf(fled, seat) > worthOf(view, seat);
  };
  const victim = playerOf(view, seat).contracts.find(
    (contract) => contract.fiefs.length > 0 && pays(contract),
  );
  return victim && assassinate({ leader: victim.leader });
}

function act(view: SeatView, brief: Brief): HreCommand | undefined {
  if (battleOfSeat(view, view.seat)) return undefined;
  const traits = traitsFor(brief);
  const sent = envoy(view, traits);
  // Rule 14.4: for a member who is away, nothing that cannot be put right.
  if (sent || brief.role === 'away') return sent;
  return (
    treat(view, brief, traits) ??
    plot(view) ??
    keepLevel(view, brief) ??
    (traits.seeksAllies ? seekAllies(view) : undefined)
  );
}

/** Section 14. */
export const steward: Steward<HreState, Material, SeatView> = { tempers: TEMPERS, view: viewOf, act, answer };
