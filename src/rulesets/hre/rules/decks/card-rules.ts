import type { Ruleset, StepEntry } from '../../../../engine/game';
import type { Of } from '../../../../engine/shapes';
import type { Step } from '../../../../engine/snapshot';
import { BattleArgs } from '../battle/battle';
import { cardOf, type EffectCard, EventId, type Material, type Territory } from '../cards';
import { type CardEntry, logEntry } from '../define';
import { type FieldedCard, type HreGame, type HrePosition, type HreState, SeatContext } from '../state';
import { Power, powerName } from '../war';

/** The arguments of an event's steps: who got it, and the card's id. */
export const EventArgs = SeatContext.extend({ event: EventId });
export type EventArgs = Of<typeof EventArgs>;

/** A card's figures, with the usual amount filled in. */
export interface Figures {
  amount: number;
  camp: string | null;
}

interface CardRuleBase {
  /** What a card names as its `effect`. */
  id: string;
  /** What is printed on a card that has no text of its own. */
  text: string | ((card: Figures, material: Material) => string);
  /** The range of the card's `amount`, if the effect takes one, and what it is unless the card says. */
  amount?: { least: number; most: number; usual: number };
  /** The card must name a camp. */
  takesCamp?: true;
  /** A war without this has no card with the effect. */
  needs?(material: Material): boolean;
  /** The steps that this card defines. Listing them lets a saved campaign find them again. */
  steps?: readonly StepEntry<HreState, Material>[];
  /** The kinds of log entry that only this card writes. Listing them puts them in the API's description. */
  entries?: readonly CardEntry[];
}

/** What an assembly on an event card decides. */
export interface MotionRule {
  resolve(game: HreGame, motion: string, passed: boolean, scope: string): void;
}

export interface EventRule extends CardRuleBase {
  deck: 'event';
  /** Runs when a player gets the card. The steps that it returns come next. */
  apply(game: HreGame, args: EventArgs): Step[] | void;
  /** Its amount of territories goes on offer in its place, and not the usual one (5.3). Outside a battle its player gets them. */
  bringsTerritories?: true;
  /** For a card that takes a territory: which ones it can take, if not all. */
  canTake?(position: HrePosition, territory: Territory, seat: Power): boolean;
  /** For a card that calls an assembly. */
  motion?: MotionRule;
}

/** The arguments of an intrigue's steps: the battle, and who fielded the card. */
export const IntrigueArgs = BattleArgs.extend({ owner: Power });
export type IntrigueArgs = Of<typeof IntrigueArgs>;

export interface IntrigueRule extends CardRuleBase {
  deck: 'intrigue';
  /** Rule 4.5: the enemy's intrigue is discarded, and then neither card has any other effect. */
  foilsIntrigues?: boolean;
  /** Rule 4.6: its steps once the cards are revealed. */
  beforeBattle?(args: IntrigueArgs): Step[];
  /** For a card that negates: which of the victim's fielded cards it can negate, if not all. */
  canNegate?(position: HrePosition, card: FieldedCard, victim: Power): boolean;
  /** Rule 5.5: its steps after the spoils, if its owner won. */
  afterVictory?(args: IntrigueArgs): Step[];
}

export type CardRule = EventRule | IntrigueRule;

export function defineEvent(rule: Omit<EventRule, 'deck'>): EventRule {
  return { deck: 'event', ...rule };
}

export function defineIntrigue(rule: Omit<IntrigueRule, 'deck'>): IntrigueRule {
  return { deck: 'intrigue', ...rule };
}

/** Finds the rule of an event or an intrigue by its effect. */
export class CardRegistry {
  private readonly rules = new Map<string, CardRule>();

  constructor(readonly all: readonly CardRule[]) {
    for (const rule of all) {
      if (this.rules.has(rule.id)) throw new Error(`The effect "${rule.id}" has two rules.`);
      this.rules.set(rule.id, rule);
    }
  }

  /** Each once, although cards of one effect share theirs. */
  get steps(): StepEntry<HreState, Material>[] {
    return [...new Set(this.all.flatMap((rule) => rule.steps ?? []))];
  }

  get entries(): CardEntry[] {
    return [...new Set(this.all.flatMap((rule) => rule.entries ?? []))];
  }

  has(deck: CardRule['deck'], id: string): boolean {
    return this.rules.get(id)?.deck === deck;
  }

  event(id: string): EventRule {
    const rule = this.rules.get(id);
    if (rule?.deck !== 'event') throw missingRule('event', id);
    return rule;
  }

  intrigue(id: string): IntrigueRule {
    const rule = this.rules.get(id);
    if (rule?.deck !== 'intrigue') throw missingRule('intrigue', id);
    return rule;
  }
}

function missingRule(deck: CardRule['deck'], id: string): Error {
  return new Error(
    `The ${deck} "${id}" has no rule. Add its file to src/rulesets/hre/rules/decks/${deck}s/.`,
  );
}

export interface HreRuleset extends Ruleset<HreState, Material> {
  cardRules: CardRegistry;
}

/** An HRE position always carries the ruleset that `createHreRuleset` made. */
function cardRulesOf({ ruleset }: HrePosition): CardRegistry {
  return (ruleset as HreRuleset).cardRules;
}

export function eventRuleOf(position: HrePosition, card: string): EventRule {
  return cardRulesOf(position).event((cardOf(position, card) as EffectCard).effect);
}

export function intrigueRuleOf(position: HrePosition, card: string): IntrigueRule {
  return cardRulesOf(position).intrigue((cardOf(position, card) as EffectCard).effect);
}

/** Rule 7.6: the events that an assembly can vote on. */
export function motionsOf(position: HrePosition): string[] {
  return position.material.events.map(({ id }) => id).filter((id) => eventRuleOf(position, id).motion);
}

function figuresFor(rule: CardRule, { amount, camp }: Partial<EffectCard>): Figures {
  return { amount: amount ?? rule.amount?.usual ?? 1, camp: camp ?? null };
}

export function figuresOf(position: HrePosition, event: string): Figures {
  return figuresFor(eventRuleOf(position, event), cardOf(position, event));
}

/** What is printed on a card that has no text of its own. */
export function usualText(rule: CardRule, card: Partial<EffectCard>, material: Material): string {
  return typeof rule.text === 'string' ? rule.text : rule.text(figuresFor(rule, card), material);
}

/** An event or an intrigue as a table gives it. */
export type ListedCard = Omit<EffectCard, 'text'> & { text?: string };

export type ListedMaterial = Omit<Material, 'events' | 'intrigues'> &
  Record<'events' | 'intrigues', ListedCard[]>;

/** Leaves out the cards that need what the war lacks, and gives those that have no text their effect's. */
export function completeDecks(listed: ListedMaterial, rules: CardRegistry): Material {
  const material = { ...listed, events: [], intrigues: [] };
  const complete = (rule: CardRule, card: ListedCard): EffectCard[] => {
    if (rule.needs?.(material) === false) return [];
    return [{ ...card, text: card.text || usualText(rule, card, material) }];
  };
  return {
    ...listed,
    events: listed.events.flatMap((card) => complete(rules.event(card.effect), card)),
    intrigues: listed.intrigues.flatMap((card) => complete(rules.intrigue(card.effect), card)),
  };
}

/** Rule 6: an event that cannot affect its player is ignored. */
export function ignoreEvent(game: HreGame, args: EventArgs): void {
  const text = `${cardOf(game, args.event).name} cannot affect ${powerName(game, args.seat)}, and is ignored.`;
  logEntry(game, args, 'event-ignored', text, { card: args.event });
}
