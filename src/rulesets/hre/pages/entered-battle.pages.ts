import { Controller, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { bySide } from '../../../battle-outcome/rules/verdict';
import { headline, type Outcome, type Side, SIDES } from '../../../engine/outcome';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { FOR_ORGANIZER, type HreContext } from '../context';
import { whyCannotEnter } from '../rules/battle/afterwards';
import { fieldable } from '../rules/battle/field';
import { newBattle } from '../rules/battle/opening';
import { chooseTarget } from '../rules/battle/target';
import { findPlayer, playerOf } from '../rules/hands';
import type { Battle, HrePosition } from '../rules/state';
import { powerName } from '../rules/war';

const RESULTS: Omit<Outcome, 'reason'>[] = [
  { winner: 'attacker', margin: 'decisive' },
  { winner: 'attacker', margin: 'tactical' },
  { winner: null, margin: 'draw' },
  { winner: 'defender', margin: 'tactical' },
  { winner: 'defender', margin: 'decisive' },
];

function sideOf(position: HrePosition, battle: Battle, side: Side): object {
  const seat = battle[side];
  const { openHands } = position.state.settings;
  // A banned territory is listed too, since it is fielded if it is the target.
  const cards = fieldable(position, { ...battle, ban: false }, seat)
    .filter(({ deck }) => openHands || deck !== 'intrigue')
    .map(({ id, name }) => ({ id, name }));
  const hidesIntrigue = !openHands && playerOf(position, seat).intrigues.length > 0;
  return { side, seat, name: powerName(position, seat), cards, hidesIntrigue };
}

function formOf(position: HrePosition, battle: Battle): object {
  const names = bySide((side) => powerName(position, battle[side]));
  const asIfOpen = { ...position, state: { ...position.state, battles: [battle] } };
  const [target] = chooseTarget.rule.ask!(asIfOpen, { battle: battle.id });
  return {
    names,
    ban: battle.ban,
    sieges: position.state.settings.sieges,
    targets: target?.options,
    sides: SIDES.map((side) => sideOf(position, battle, side)),
    results: RESULTS.map((result) => ({
      id: JSON.stringify({ system: 'declared', ...result }),
      label: headline(result, names),
    })),
  };
}

/** The page asks who fought, and then shows those two powers' cards. */
export function entryPage(position: HrePosition, attacker = '', defender = ''): PageModel {
  const page = {
    view: 'hre/club/entered-battle',
    title: 'Enter a battle afterwards',
    powers: position.state.players.map(({ seat }) => ({ id: seat, label: powerName(position, seat) })),
    attacker,
    defender,
  };
  const [one, other] = [findPlayer(position, attacker), findPlayer(position, defender)];
  if (!one || !other) return page;
  const refusal = whyCannotEnter(position, [one, other]);
  return {
    ...page,
    obstacle: refusal && {
      text: refusal.message,
      rule: refusal.details.rule,
      isOpen: refusal.code === 'in-battle',
    },
    entry: formOf(position, newBattle(position, '', one.seat, other.seat)),
  };
}

@Controller()
export class EnteredBattlePages {
  @Page('/admin/campaigns/:c/entered-battles', FOR_ORGANIZER)
  page(
    @Ctx() { campaign }: HreContext,
    @Query('attacker') attacker?: string,
    @Query('defender') defender?: string,
  ): PageModel {
    return entryPage(campaign, attacker, defender);
  }
}
