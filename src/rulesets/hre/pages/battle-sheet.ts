import { effectsOf, type Feature, FEATURES } from '../../../battle-outcome/rules/terrain';
import { bySide } from '../../../battle-outcome/rules/verdict';
import { INCH, tablePlan } from '../../../battle-outcome/table-plan';
import { may } from '../../../campaigns/policy';
import { seatAcrossTable } from '../../../campaigns/steward-seats';
import type { BattleView } from '../../../engine/battles';
import { type Side, SIDES } from '../../../engine/outcome';
import { countOf } from '../../../engine/words';
import type { Point } from '../../../platform/maps/geometry';
import type { HreContext } from '../context';
import { viewCard } from '../public/cards';
import { viewHand } from '../public/hands';
import { type TableView, viewTable } from '../public/table';
import { battleOf } from '../rules/battle/battle';
import { COLUMNS } from '../rules/battle/result';
import { stakesOf } from '../rules/battle/stakes';
import { countsOf, describeUnits, ORDER_OF_BATTLE, UNIT_NAMES } from '../rules/battle/units';
import type { HreBattleView } from '../rules/battle/view';
import { cardsOf } from '../rules/cards';
import { playerOf } from '../rules/hands';
import { territoriesInPlaceOf } from '../rules/post-battle/draw';
import { foughtIn } from '../rules/set-up';
import type { HrePosition, Section } from '../rules/state';
import { choicesOf } from './choices';
import { drawableCards } from './desk';

/** The corners of the town, whose front wall is 18 inches from the defender's baseline. */
const [LEFT, RIGHT, FRONT] = [24 * INCH, 48 * INCH, 18 * INCH];

/** Rule 12.4: the corners first, an odd one between the gate and the breach, and further pairs on the side walls. Each juts out at its `angle`, in degrees. */
function placeBastions(count: number): (Point & { angle: number })[] {
  const pairs = Math.floor(count / 2);
  const paired = Array.from({ length: pairs }, (_, index) => {
    const [y, angle] = [FRONT * (1 - index / pairs), index === 0 ? 45 : 90];
    return [
      { x: LEFT, y, angle },
      { x: RIGHT, y, angle: -angle },
    ];
  });
  return [...paired.flat(), ...(count % 2 === 1 ? [{ x: (LEFT + RIGHT) / 2, y: FRONT, angle: 0 }] : [])];
}

/** The town and the trenches are drawn over sections that are left blank. */
function featureIn(section: Section): Feature | null {
  return FEATURES.find((feature) => feature === section) ?? null;
}

/** The context of the partial `hre/battle/ground`. */
export function groundPlan({ sections, rolled, bastions }: TableView): object {
  return {
    plan: tablePlan(sections.flat().map(featureIn), COLUMNS),
    rolled,
    effects: effectsOf(sections.flat(), 'Summer'),
    bastions: placeBastions(bastions.length),
    cities: bastions,
  };
}

/** One side's whole army, with a line for every type of unit. */
export function musterOf({ state }: HrePosition, table: TableView, side: Side): object[] {
  const [base, bought] = [countsOf(table.baseArmy), countsOf(table[side].units)];
  return ORDER_OF_BATTLE.map((type) => ({
    type,
    name: UNIT_NAMES[type],
    price: state.settings.prices[type],
    base: base[type],
    bought: bought[type],
  }));
}

/** What the sheet of a battle on the table tells its players: what to bring, where it stands, how to win, and for what. */
export function tableSheetOf({ campaign }: HreContext, battle: HreBattleView): object {
  const table = viewTable(campaign, battle);
  const sideAtTable = (side: Side): object => ({
    spending: table[side],
    lines: musterOf(campaign, table, side),
    stakes: stakesOf(campaign, battleOf(campaign, battle.id), battle[side]),
  });
  return {
    ...bySide(sideAtTable),
    ownBaseArmy: table.ownBaseArmy,
    ground: groundPlan(table),

    // The sheet gives the terms of victory of the report that the campaign offers first.
    system: campaign.options.battleSystem,
    newTerritories: campaign.state.settings.newTerritories,
  };
}

/** The link to the troop picker, for a side that has points to spend. */
function armyLink({ campaign }: HreContext, battle: HreBattleView, seat?: string | null): object | undefined {
  const side = SIDES.find((each) => battle[each] === seat);
  if (!side || battle.phase !== 'battle') return undefined;
  const { allowed, units } = viewTable(campaign, battle)[side];
  if (allowed === 0) return undefined;
  const isChosen = units.length > 0;
  const label = isChosen ? 'Change our troops' : `Spend our ${countOf(allowed, 'troop point')}`;
  return { href: '/troops', label, isChosen };
}

function mostTerritoriesInPlace(position: HrePosition): number {
  return Math.max(
    ...[...cardsOf(position.material).values()].map((card) => territoriesInPlaceOf(position, card)),
  );
}

/** The context of the partial `hre/battle`. */
export function battleSheetOf(ctx: HreContext, shared: BattleView): object {
  const { campaign, viewer } = ctx;
  const hasDesk = may(ctx, 'runCampaign');
  const battle = shared as HreBattleView;
  const { newTerritories } = campaign.state.settings;
  const open = battle.phase !== 'finished' && battle.phase !== 'cancelled';
  const mayDraw = hasDesk && battle.phase === 'battle' && battle.result !== null;
  return {
    battle,
    sides: SIDES.map((side) => ({
      side,
      seat: battle[side],

      // The power's present player is a latecomer, who did not fight this battle.
      replaced: campaign.state.players.some(
        (player) => player.seat === battle[side] && !foughtIn(player, battle),
      ),
      army: battle.armies?.[side],
      total: battle.troopPoints?.[side],
      bought: describeUnits(battle.bought?.[side] ?? []),
      // Until the cards are revealed, the page shows what each side has to choose from.
      hand: open && !battle.armies && viewHand(campaign, playerOf(campaign, battle[side]), viewer),
    })),
    choices: choicesOf(ctx),
    army: armyLink(ctx, battle, ctx.actor.seat),
    machineArmy: armyLink(ctx, battle, seatAcrossTable(campaign, battle, ctx.seats)),
    table: battle.phase === 'battle' && tableSheetOf(ctx, battle),
    offer: battle.offer.map(({ id }) => viewCard(campaign, id)),
    mayCancel: hasDesk && open,

    // The form for cards drawn from a real deck: the cards to choose from, and the index of each box.
    realDeck: mayDraw && {
      cards: drawableCards(campaign),
      places: [...Array(newTerritories * (1 + mostTerritoriesInPlace(campaign))).keys()],
    },
  };
}
