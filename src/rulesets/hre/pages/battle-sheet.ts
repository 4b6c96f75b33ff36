import { SIDES } from '../../../battle-outcome/outcome';
import type { BattleView } from '../../../engine/battles';
import { viewCard } from '../public/cards';
import { viewHand } from '../public/hands';
import type { HreBattleView } from '../rules/battle/view';
import { BOOM_TERRITORIES } from '../rules/events';
import { playerOf } from '../rules/hands';
import { priceList } from '../rules/prices';
import type { HreVisit } from '../visit';
import { choicesOf } from './choices';
import { drawableCards } from './desk';

export function battleSheetOf(visit: HreVisit, shared: BattleView): object {
  const { campaign, viewer, organizer } = visit;
  const battle = shared as HreBattleView;
  const { prices, baseArmy, newTerritories } = campaign.state.settings;
  const open = battle.phase !== 'finished' && battle.phase !== 'cancelled';
  const mayDraw = organizer && battle.phase === 'battle' && battle.result !== null;
  return {
    battle,
    sides: SIDES.map((side) => ({
      side,
      seat: battle[side],
      army: battle.armies?.[side],
      total: battle.troopPoints?.[side],
      // Until the cards are revealed, the page shows what each side has to choose from.
      hand: open && !battle.armies && viewHand(campaign, playerOf(campaign, battle[side]), viewer),
    })),
    choices: choicesOf(visit),
    prices: priceList(prices),
    baseArmy,
    offer: battle.offer.map(({ id }) => viewCard(campaign, id)),
    mayCancel: organizer && open,
    realDeck: mayDraw && {
      cards: drawableCards(campaign),
      places: [...Array(newTerritories * (1 + BOOM_TERRITORIES)).keys()],
    },
  };
}
