import { readFileSync } from 'node:fs';
import { reportResult } from '../../../src/engine/battle-commands';
import { upgradeMaterial } from '../../../src/engine/formats';
import type { Command } from '../../../src/engine/game';
import { ORGANIZER, player } from '../../../src/engine/seats';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import type { AssemblyView } from '../../../src/rulesets/hre/rules/assemblies/assembly';
import { arrangeBattle } from '../../../src/rulesets/hre/rules/battle/opening';
import type { HreBattleView } from '../../../src/rulesets/hre/rules/battle/view';
import { cardOf, type Material } from '../../../src/rulesets/hre/rules/cards';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { playerOf } from '../../../src/rulesets/hre/rules/hands';
import { drawFor } from '../../../src/rulesets/hre/rules/organizer-draws';
import { drawAfterBattle } from '../../../src/rulesets/hre/rules/post-battle/draw';
import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import type { HreState } from '../../../src/rulesets/hre/rules/state';
import type { Power } from '../../../src/rulesets/hre/rules/war';
import { ScriptedDice, Table } from '../../support/table';

/** Card ids parted by spaces. "wallenstein=alsace+berg" is a leader with his fiefs. */
export type Hands = Partial<Record<Power, string>>;

export const CARDS_OF_1_0_0 = upgradeMaterial(
  hre,
  JSON.parse(readFileSync(`${__dirname}/../../saved/1.0.0-hre.json`, 'utf8')).material,
) as unknown as Material;

export const ids = (text: string) => text.split(' ').filter(Boolean);

export class Campaign extends Table<HreState, Material> {
  constructor(
    seats: string[],
    settings: GivenSettings = {},
    readonly dice = new ScriptedDice(),
    material = PRINTED_CARDS,
  ) {
    const named = seats.map((id) => ({ id, name: id }));
    super(hre, material, named, settings, dice.source);
  }

  player(seat: string) {
    return playerOf(this, seat);
  }

  lands(seat: string) {
    return this.player(seat).territories.toSorted();
  }

  score(seat: string) {
    return hre.standings(this).find((standing) => standing.id === seat)!.score;
  }

  organizer<R>(command: Command<R, HreState, Material>) {
    return this.play(ORGANIZER, command);
  }

  as<R>(seat: string, command: Command<R, HreState, Material>) {
    return this.play(player(seat), command);
  }

  options(seat: string, kind: string) {
    return this.decision(seat, kind)
      .options.map((option) => option.id)
      .sort();
  }

  /** The open decisions, as "seat:kind". */
  asked() {
    return this.decisions()
      .filter((decision) => !decision.answered)
      .map(({ seat, kind }) => `${seat}:${kind}`);
  }

  /** Answers with the default until no decision of these kinds, or of any kind, is left. */
  defaults(...kinds: string[]) {
    for (;;) {
      const next = this.decisions().find(
        (each) => !each.answered && (!kinds.length || kinds.includes(each.kind)),
      );
      if (!next) return;
      this.answer(next.seat, next.kind, ...next.default);
    }
  }

  /** The roll that picks this territory from the pile as it is now. */
  rollFor(territory: string) {
    return pileOf(this, 'territory').indexOf(territory) + 1;
  }

  give(seat: string, card: string) {
    this.organizer(drawFor({ seat, card, reason: 'A test' }));
  }

  battle(id = String(this.state.numbered.battle)) {
    const all = [...hre.battles.open(this), ...this.archived<HreBattleView>('battle')];
    return all.find((battle) => battle.id === id) as HreBattleView;
  }

  assemblies(kind: 'diet' | 'election') {
    return this.archived<AssemblyView>(kind);
  }

  open(attacker: string, defender: string) {
    const rolled = [attacker, defender].every((seat) => this.player(seat).firstTurn !== 'defends');
    if (rolled) this.dice.script(1);
    return this.organizer(arrangeBattle({ seats: [attacker, defender] }));
  }

  /** Opens a battle and plays it until the cards are revealed. Whoever is not in `fielded` takes the default. */
  muster(attacker: Power, defender: Power, fielded: Hands = {}, target?: string) {
    this.open(attacker, defender);
    if (target) this.answer(attacker, 'target', target);
    this.defaults('target', 'siege', 'bribe');
    for (const [seat, cards] of Object.entries(fielded)) this.answer(seat, 'field', ...ids(cards));
    this.defaults('field');
    return this.battle();
  }

  report(winner: Power | null, by: string | null = null) {
    const battle = this.battle();
    const side = winner && (battle.attacker === winner ? ('attacker' as const) : ('defender' as const));
    const outcome = {
      winner: side,
      margin: side ? ('tactical' as const) : ('draw' as const),
      reason: 'Declared',
    };
    const result = { report: { system: 'declared' as const }, outcome, wounded: [] };
    this.play(by ? player(by) : ORGANIZER, reportResult({ battle: battle.id, result }));
  }

  /** Reports the latest battle and makes its draw, from a real deck if `cards` are given. */
  decide(winner: Power | null, cards = '') {
    this.report(winner);
    this.organizer(drawAfterBattle({ battle: this.battle().id, cards: ids(cards) }));
  }

  /** A whole battle, every choice by default. */
  fight(attacker: Power, defender: Power, winner: Power | null, cards = pileOf(this, 'territory')[0]) {
    this.muster(attacker, defender);
    this.decide(winner, cards);
    this.defaults('take-territory');
  }
}

/** A campaign in which the players hold exactly these cards. */
export function campaignWith(hands: Hands, settings: GivenSettings = {}) {
  const campaign = new Campaign(Object.keys(hands), settings);
  campaign.defaults();
  for (const [seat, hand] of Object.entries(hands)) {
    const holder = Object.assign(campaign.player(seat), { territories: [] as string[] });
    for (const entry of ids(hand)) {
      const [id, ...fiefs] = entry.split(/[=+]/) as [string, ...string[]];
      const { deck } = cardOf(campaign, id);
      if (deck === 'mercenary') holder.contracts.push({ leader: id, fiefs });
      if (deck === 'intrigue') holder.intrigues.push(id);
      holder.territories.push(...(deck === 'territory' ? [id] : fiefs));
    }
  }
  return campaign;
}

/** Three plain Catholic territories worth 1, 2 and 4. */
export const AUSTRIA = 'tyrol milan savoy';
/** Three plain territories worth 1 (Catholic), 2 (Lutheran) and 3 (Catholic). */
export const BAVARIA = 'bamberg magdeburg artois';

/** Austria and Bavaria with their usual lands, and these cards besides. */
export function duel(austria = '', bavaria = '', settings: GivenSettings = {}) {
  return campaignWith({ austria: `${AUSTRIA} ${austria}`, bavaria: `${BAVARIA} ${bavaria}` }, settings);
}
