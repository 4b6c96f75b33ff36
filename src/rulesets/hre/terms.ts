import { SHARED_TERMS } from '../../campaigns/ruleset-plugin';
import { capitalized } from '../../engine/words';
import { Glossary, type Term, term } from '../../platform/views/glossary';
import { type Material, warHas } from './rules/cards';
import { banTerms } from './rules/thirty-years-war/events/ban-on-foreign-troops';
import { perMaterial, pluralOf, withArticle } from './rules/war';

const COMMON_TERMS = [
  term(
    'territory',
    'Territory',
    ['territory', 'territories'],
    'A card for a land. It gives troop points when you field it, and its VP for as long as you hold it.',
  ),
  term(
    'vp',
    'VP',
    ['vp', 'victory point'],
    'Victory points, printed at the foot of a territory’s card. They make your score.',
  ),
  term(
    'troop-points',
    'Troop points',
    ['troop point'],
    'What your fielded cards add to the base army that both sides have. You spend them on extra units for the table.',
  ),
  term(
    'field',
    'Field',
    ['field', 'fielded', 'fielding'],
    'To choose three cards for a battle, in secret. They give your troop points, and a fielded territory can be lost to the winner.',
  ),
  term(
    'target',
    'Target',
    ['target'],
    'A territory that the attacker names. The defender must field it, and so may lose it.',
  ),
  term(
    'offer',
    'On offer',
    ['on offer', 'the offer'],
    'Territories drawn from the pile after a battle, for its two sides to pick from.',
  ),
  term(
    'spoils',
    'Spoils',
    ['spoils'],
    'The winner takes one territory, on offer or fielded by the loser. Then the two take turns at what is still on offer, the loser first.',
  ),
  term(
    'pile',
    'Pile',
    ['pile'],
    'All the cards that nobody holds. Every draw is from it, and lost cards go back to it.',
  ),
  term(
    'envoy',
    'Envoy',
    ['envoy'],
    'If the campaign has them, you get one for finishing a battle. Send him to win influence over a territory in the pile.',
  ),
  term(
    'subsidy',
    'Subsidy',
    ['subsidy', 'subsidies'],
    'If the campaign has them, the side that fields fewer troop points gets half the difference.',
  ),
  term(
    'underdog',
    'Underdog',
    ['underdog'],
    'In a campaign with upsets, a side that is 4 or more points behind its enemy as the battle opens. Its victory takes a fielded territory as well as the first pick.',
  ),
];

const INTRIGUE_TERMS = [
  term(
    'intrigue',
    'Intrigue',
    ['intrigue'],
    'A secret card, such as a spy. You may field one, and you keep it only if you win.',
  ),
  term(
    'negated',
    'Negated',
    ['negate', 'negated'],
    'Stopped by an intrigue: the card gives no troops in this battle, but can still be won.',
  ),
];

const LEADER_TERMS = [
  term(
    'mercenary',
    'Mercenary leader',
    ['mercenary leader'],
    'A general for hire, whom you field as one of your three cards. Most want a fief, and all can be bribed.',
  ),
  term(
    'fief',
    'Fief',
    ['fief'],
    'A territory that pays your mercenary leader. It is still yours, but scores nothing and cannot be fielded.',
  ),
];

const RESERVE = term(
  'reserve',
  'Reserve',
  ['reserve'],
  'A power’s own homeland. It gives many troops and no VP, and can never be lost.',
);

const SIEGE = term(
  'siege',
  'Siege',
  ['siege', 'besiege'],
  'An attack on the target’s cities. Each gives the defender 2 troop points, but a winning besieger takes the target and still picks first.',
);

const ALLIANCE = term(
  'alliance',
  'Alliance',
  ['alliance', 'allies'],
  'A pact between powers, who cannot fight each other while it lasts.',
);

/** A term that the war names, which is found under these words too. */
function named(id: string, name: string, line: string, ...others: string[]): Term {
  const spellings = [name, pluralOf(name), ...others].map((word) => word.toLowerCase());
  return term(id, capitalized(name), spellings, line);
}

function crownTerms(material: Material): Term[] {
  const { ruler, crown, elector, assembly } = material.words;
  const electors = pluralOf(elector);
  return [
    named(
      'emperor',
      ruler,
      `The power that wears the crown, and has a vote of its own in ${withArticle(assembly)}. When he dies, the ${electors} choose another.`,
      crown,
    ),
    named(
      'elector',
      elector,
      `One of seven territories with a vote in elections and ${pluralOf(assembly)}. Whoever holds it, or else influences it, casts that vote.`,
    ),
    named(
      'diet',
      assembly,
      `A vote of the ${electors} and the ${ruler} on a motion, which an event card brings.`,
    ),
    ...banTerms(material).map(({ id, name, line }) => named(id, name, line)),
  ];
}

/** A war's terms, without those of the rules that it lacks. */
export const glossaryOf = perMaterial((material: Material): Glossary => {
  const has = warHas({ material });
  const gain = has.history ? ' With the historical set-up, only the gain since the start.' : '';
  const vote = has.electors ? ' You cast any vote that it has.' : '';
  return new Glossary('/rules', [
    ...SHARED_TERMS,
    ...COMMON_TERMS,
    term(
      'score',
      'Score',
      ['score'],
      `The VP of your territories, and any bonus that this campaign uses.${gain}`,
    ),
    term(
      'influence',
      'Influence',
      ['influence'],
      `A claim on a territory in the pile. In a campaign with envoys, you may take it after a victory.${vote}`,
    ),
    ...(material.intrigues.length > 0 ? INTRIGUE_TERMS : []),
    ...(has.leaders ? LEADER_TERMS : []),
    ...(has.reserves ? [RESERVE] : []),
    ...(has.cities ? [SIEGE] : []),
    ...(has.alliances ? [ALLIANCE] : []),
    ...(has.electors ? crownTerms(material) : []),
  ]);
});
