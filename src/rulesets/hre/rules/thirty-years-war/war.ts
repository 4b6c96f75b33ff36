import { type AtWar, isPower, pluralOf, powerName, type War } from '../war';

// This folder holds all that is particular to the Thirty Years War. No rule outside it names one of that war's
// powers, lands or faiths.

export const THIRTY_YEARS_WAR = 'thirty-years-war';

/** True too of a club's own tables that are based on it. */
export function isThirtyYearsWar({ material }: AtWar): boolean {
  return material.war === THIRTY_YEARS_WAR;
}

/** Rule 10.4 reads these. */
export const BONUS_TAGS = ['baltic', 'borders-france'];

/** What releases 1.0.0 and 1.1.0 had in their code, and so what their campaigns go on with. */
export const RELEASED_WAR: War = {
  war: THIRTY_YEARS_WAR,
  powers: [
    { id: 'austria', name: 'Austria', faith: 'RC' },
    { id: 'spain', name: 'Spain', faith: 'RC' },
    { id: 'bavaria', name: 'Bavaria', faith: 'RC' },
    { id: 'france', name: 'France', faith: 'RC' },
    { id: 'sweden', name: 'Sweden', faith: 'LU' },
    { id: 'palatine', name: 'Palatine', faith: 'CV' },
  ],
  faiths: [
    { id: 'RC', name: 'Catholic', camp: 'catholic' },
    { id: 'LU', name: 'Lutheran', camp: 'protestant' },
    { id: 'CV', name: 'Calvinist', camp: 'protestant' },
    { id: 'M', name: 'Muslim', camp: null, emblem: 'crescent' },
  ],
  words: {
    title: 'Thirty Years War',
    realm: 'Empire',
    crown: 'imperial crown',
    ruler: 'Emperor',
    elector: 'elector',
    assembly: 'Diet',
    election: 'Imperial election',
    hiredTroops: 'mercenary',
    // Rule 9.2 lets any power into any of them.
    alliances: [
      { id: 'catholic-league', name: 'Catholic League', camp: null },
      { id: 'protestant-union', name: 'Protestant Union', camp: null },
      { id: 'german-entente', name: 'German Entente', camp: null },
    ],
  },
};

/** Rule 15.2: the powers that have a start in 1618, a handicap and dynastic bonuses. */
export const THE_SIX = RELEASED_WAR.powers.map(({ id }) => id);

/**
 * A club's own tables keep the war's history for as long as they keep its six powers, most of them by name too.
 * A renamed power keeps its id, so the ids alone would bring 1618 into a war of another century.
 */
export function hasHistory(at: AtWar): boolean {
  if (!isThirtyYearsWar(at) || !THE_SIX.every((id) => isPower(at, id))) return false;
  return 2 * RELEASED_WAR.powers.filter(({ id, name }) => powerName(at, id) === name).length > THE_SIX.length;
}

/** Rule 1.3. */
export function firstRuler(at: AtWar): string | null {
  return hasHistory(at) ? 'austria' : null;
}

/** Rule 7.8, to follow the rule by which non-aligned electors vote. */
export function electionWarning(at: AtWar): string {
  const { elector } = at.material.words;
  return hasHistory(at)
    ? `: Catholic ${pluralOf(elector)} abstain unless the Catholics agree on one candidate`
    : '';
}

/** A power's name inside a sentence. */
export function nameInSentence(at: AtWar, power: string): string {
  const name = powerName(at, power);
  return name === 'Palatine' ? `the ${name}` : name;
}

/** The released cards whose effect is not named as they are. */
const RELEASED_EFFECTS: Record<string, object> = {
  raiders: { effect: 'lose-a-territory' },
  famine: { effect: 'lose-a-territory' },
  plague: { effect: 'lose-a-territory' },
  revolt: { effect: 'lose-a-territory' },
  'edict-of-restitution': { effect: 'edict', camp: 'catholic' },
  'edict-of-reversal': { effect: 'edict', camp: 'protestant' },
};

/** Material of format 1 was the four decks alone, and a card's id named its rule. */
export function addReleasedWar(material: object): object {
  const { events, intrigues } = material as Record<'events' | 'intrigues', { id: string }[]>;
  const withEffect = (card: { id: string }): object => ({
    ...card,
    effect: card.id,
    ...RELEASED_EFFECTS[card.id],
  });
  return {
    ...RELEASED_WAR,
    ...material,
    events: events.map(withEffect),
    intrigues: intrigues.map(withEffect),
  };
}
