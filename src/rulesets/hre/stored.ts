import type { StoredShapes } from '../../campaigns/ruleset-plugin';
import { missing, repeated, shapeFaults } from '../../engine/shapes';
import { MAX_ROWS } from '../../platform/csv/csv-table';
import { CARD_RULES } from './hre.ruleset';
import { AssemblyView } from './rules/assemblies/assembly';
import { HreBattleView } from './rules/battle/view';
import { cardOf, ELECTORS, Material } from './rules/cards';
import { motionsOf } from './rules/decks/card-rules';
import { type HrePosition, HreState } from './rules/state';
import { THE_SIX } from './rules/thirty-years-war/war';
import { TreatyView } from './rules/treaties/treaty';
import { Power } from './rules/war';
import { ScorePoint } from './rules/winning/score';

const idsOf = (cards: { id: string }[]): string[] => cards.map(({ id }) => id);

function* materialFaults(material: Material): Generator<string> {
  const { powers, faiths, words, territories, events, intrigues, mercenaries } = material;
  yield* repeated('power', idsOf(powers));
  yield* repeated('faith', idsOf(faiths));
  yield* repeated('alliance', idsOf(words.alliances));
  yield* missing(
    'faith',
    powers.map(({ faith }) => faith),
    idsOf(faiths),
  );
  yield* shapeFaults(Material, material, [], material);
  yield* repeated('card', idsOf([...territories, ...events, ...intrigues, ...mercenaries]));
  for (const { id, effect } of events)
    if (!CARD_RULES.has('event', effect)) yield `The event "${id}" has no rule`;
  for (const { id, effect } of intrigues)
    if (!CARD_RULES.has('intrigue', effect)) yield `The intrigue "${id}" has no rule`;
  const electors = territories.filter(({ elector }) => elector).length;
  if (electors > 0 && electors !== ELECTORS) yield `It has ${electors} electors, not ${ELECTORS}`;
  for (const { id, valueKind, originalOwner } of territories) {
    if ((valueKind === 'home' || valueKind === 'reserve') && !originalOwner)
      yield `The ${valueKind} territory "${id}" belongs to no power`;
  }
}

function* stateFaults(position: HrePosition): Generator<string> {
  const { players, emperor, battles, assemblies, calendar, numbered, settings } = position.state;
  const playing = players.map(({ seat }) => seat);
  const seated = position.snapshot.seats.filter(({ retired }) => !retired).map(({ id }) => id);
  yield* repeated('player', playing);
  yield* missing('seat for the player', playing, seated);
  yield* missing('player for the seat', seated, playing);
  yield* missing('player for the Emperor', emperor ? [emperor] : [], playing);
  yield* repeated(
    'territory',
    players.flatMap(({ territories }) => territories),
  );
  const motions = [...assemblies.map(({ motion }) => motion), ...calendar].filter((each) => each !== null);
  yield* missing('motion', motions, motionsOf(position));
  if (settings.handicap || settings.dynasticBonus) yield* missing('history for the power', playing, THE_SIX);
  const { offers, treaties } = position.state.diplomacy;
  for (const { id, from, to } of [...offers, ...treaties]) {
    yield* missing(`player in treaty ${id} for`, [from, to], playing);
    if (from === to) yield `Treaty ${id} has ${from} on both sides`;
  }
  yield* repeated('battle', idsOf(battles));
  for (const { id, attacker, defender, fielded, phase } of battles) {
    yield* missing(`player in battle ${id} for`, [attacker, defender], playing);
    if (attacker === defender) yield `Battle ${id} has ${attacker} on both sides`;
    if (Number(id) > numbered.battle) yield `Battle ${id} has a number that is not yet given`;
    if (!fielded && phase !== 'pre-battle') yield `Battle ${id} is fought with no cards`;
    for (const card of Object.values(fielded ?? {}).flat())
      if (cardOf(position, card.id).deck !== card.deck) yield `"${card.id}" is no ${card.deck}`;
  }
  for (const { number } of assemblies)
    if (number > numbered.assembly) yield `Assembly ${number} has a number that is not yet given`;
}

export const STORED: StoredShapes<HreState, Material> = {
  material: Material.extend({ territories: Material.shape.territories.max(MAX_ROWS) }),
  seat: Power,
  state: HreState,
  records: {
    battle: HreBattleView,
    diet: AssemblyView,
    election: AssemblyView,
    scores: ScorePoint,
    treaty: TreatyView,
  },
  materialFaults,
  stateFaults,
};
