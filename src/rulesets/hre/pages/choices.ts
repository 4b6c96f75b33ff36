import { decisionsOf } from '../../../campaigns/waiting';
import type { DecisionView } from '../../../engine/decisions';
import type { Option } from '../../../engine/question';
import { listOf } from '../../../engine/words';
import type { HreContext } from '../context';
import { type CardView, viewCard } from '../public/cards';
import { bribeRisks } from '../public/odds';
import { troopPointsText } from '../rules/questions';
import type { HrePosition } from '../rules/state';

interface CardOption {
  option: Option;
  card: CardView;
}

/** A decision whose options are cards. */
interface CardChoice {
  faces: CardOption[];
  /** The options that every legal answer has. Only these are ticked beforehand. */
  required?: string[];
  /** A whole answer, which one button gives. */
  suggestion?: { label: string; detail?: string; choices: string[] } | false;
}

/** By decision id. A decision whose options are not cards has none, and gets the plain form. */
export type CardChoices = Record<string, CardChoice | undefined>;

type Builder = (position: HrePosition, decision: DecisionView) => CardChoice;

const worthOf = ({ card }: CardOption): number => card.victoryPoints ?? 0;
const pointsOf = ({ option }: CardOption): number => option.points ?? 0;

function asCards(position: HrePosition, { options }: DecisionView): CardChoice {
  return { faces: options.map((option) => ({ option, card: viewCard(position, option.id) })) };
}

/** The best choice goes first: the richest land to gain, or the poorest to give up. */
function byWorth(first: 'richest' | 'poorest'): Builder {
  return (position, decision) => {
    const sign = first === 'richest' ? -1 : 1;
    const { faces } = asCards(position, decision);
    return { faces: faces.sort((a, b) => sign * (worthOf(a) - worthOf(b))) };
  };
}

function byTroops(position: HrePosition, decision: DecisionView): CardChoice {
  const target = position.state.battles.find(({ id }) => id === decision.battle)?.target;
  const { faces } = asCards(position, decision);
  const ofDeck = (deck: string): CardOption[] => faces.filter(({ card }) => card.deck === deck);
  // Of two lands with the same troops, the poorer is the smaller risk.
  const byStrength = (a: CardOption, b: CardOption): number =>
    Number(b.card.id === target) - Number(a.card.id === target) ||
    pointsOf(b) - pointsOf(a) ||
    worthOf(a) - worthOf(b);
  const [lands, leaders] = [ofDeck('territory'), ofDeck('mercenary').sort(byStrength)];
  // Rule 4.4: at most one leader.
  const strongest = [...lands, ...leaders.slice(0, 1)].sort(byStrength).slice(0, decision.max);
  const names = listOf(strongest.map(({ option }) => option.label));
  const points = strongest.reduce((sum, face) => sum + pointsOf(face), 0);
  const troops = [...lands, ...leaders].sort(byStrength);
  const required = troops.filter(({ card }) => card.id === target);
  return {
    // Intrigues go before the troops, so that they are not overlooked in a long hand.
    faces: [...required, ...ofDeck('intrigue'), ...troops.slice(required.length)],
    required: required.map(({ option }) => option.id),
    suggestion: strongest.length > 0 && {
      label: 'Field the most troops',
      detail: `${names}: ${troopPointsText(points)}`,
      choices: strongest.map(({ option }) => option.id),
    },
  };
}

function byOdds(position: HrePosition, { options, seat }: DecisionView): CardChoice {
  const risks = bribeRisks(position, seat);
  const chancesOf = (option: Option): number => risks.find(({ id }) => id === option.id)!.chances;
  const faces = options
    .toSorted((a, b) => chancesOf(b) - chancesOf(a))
    .map((option) => ({ option, card: viewCard(position, option.id.split(':')[1]!) }));
  return { faces, suggestion: { label: 'Offer no bribe', choices: [] } };
}

const BUILDERS: Record<string, Builder> = {
  field: byTroops,
  bribe: byOdds,
  negate: asCards,
  'lose-leader': asCards,
  target: byWorth('richest'),
  'take-territory': byWorth('richest'),
  inherit: byWorth('richest'),
  'lose-territory': byWorth('poorest'),
  convert: asCards,
  'grant-fief': byWorth('poorest'),
  'swap-take': byWorth('richest'),
  'swap-give': byWorth('poorest'),
};

/** By decision, the viewer's options that are cards: the context of the partial `hre/choices`. */
export function choicesOf({ campaign, viewer }: HreContext): CardChoices {
  return Object.fromEntries(
    decisionsOf(campaign, viewer.seat, viewer).map((decision) => [
      decision.id,
      BUILDERS[decision.kind]?.(campaign, decision),
    ]),
  );
}
