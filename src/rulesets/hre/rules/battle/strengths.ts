import type { Question } from '../../../../engine/question';
import { count, type Of, shape, whole } from '../../../../engine/shapes';
import type { Stakes } from '../../../../engine/standings';
import { Territory, territoryOf } from '../cards';
import { losableTerritories, mayHold, playerOf } from '../hands';
import { type Battle, type FieldedCard, HAND_SIZE, type HrePosition } from '../state';
import { Power, powerName } from '../war';
import { scoreOf } from '../winning/score';
import { battleOf, enemyOf } from './battle';
import { fieldable } from './field';
import { newBattle } from './opening';
import { siegePoints } from './troops';

/** What everyone can see that one power would bring against another. */
export const Strength = shape('HreStrengthDto', {
  seat: Power,
  score: whole(9),
  troopPoints: count(12).describe('The most that its cards can give, before intrigues, walls and subsidies.'),
  intrigues: count(1).describe('How many it holds.'),
  prize: Territory.pick({ id: true, name: true, victoryPoints: true })
    .nullable()
    .describe('The richest territory that it could lose to the other.'),
});
export type Strength = Of<typeof Strength>;

/** Rules 4.3 and 4.4: the target, and then the strongest cards, of which one at most is a leader. */
export function strongestArmy(position: HrePosition, battle: Battle, seat: Power): FieldedCard[] {
  const cards = fieldable(position, battle, seat).sort(
    (a, b) => Number(b.id === battle.target) - Number(a.id === battle.target) || b.points - a.points,
  );
  const leader = cards.find(({ deck }) => deck === 'mercenary');
  return cards.filter((card) => card.deck === 'territory' || card === leader).slice(0, HAND_SIZE);
}

function mostTroops(position: HrePosition, battle: Battle, seat: Power): number {
  return strongestArmy(position, battle, seat).reduce((sum, { points }) => sum + points, 0);
}

/** The battle, and the same with each target that would wake a defensive territory (rule 2.3). */
function withAnyTarget(position: HrePosition, battle: Battle): Battle[] {
  const defensive = losableTerritories(position, battle.defender).filter(
    ({ valueKind }) => valueKind === 'defensive',
  );
  return [battle, ...defensive.map(({ id }) => ({ ...battle, target: id }))];
}

/** `battles` are the ways in which the two may yet meet. */
function strengthOf(position: HrePosition, seat: Power, enemy: Power, battles: Battle[]): Strength {
  const player = playerOf(position, seat);
  const [richest] = losableTerritories(position, seat)
    .filter((territory) => mayHold(position, enemy, territory))
    .sort((a, b) => b.victoryPoints - a.victoryPoints);
  return {
    seat,
    score: scoreOf(position, player),
    troopPoints: Math.max(...battles.map((battle) => mostTroops(position, battle, seat))),
    intrigues: player.intrigues.length,
    prize: richest ? { id: richest.id, name: richest.name, victoryPoints: richest.victoryPoints } : null,
  };
}

function compare(position: HrePosition, seat: Power, rival: Power, battles: Battle[]): [Strength, Strength] {
  return [strengthOf(position, seat, rival, battles), strengthOf(position, rival, seat, battles)];
}

/** Both sides of a battle that is not yet open, in which either may attack. */
export function matchUp(position: HrePosition, seat: Power, rival: Power): [Strength, Strength] {
  const battles = [newBattle(position, '', seat, rival), newBattle(position, '', rival, seat)];
  return compare(
    position,
    seat,
    rival,
    battles.flatMap((battle) => withAnyTarget(position, battle)),
  );
}

function withWorth({ name, victoryPoints }: Pick<Territory, 'name' | 'victoryPoints'>): string {
  return `${name} (${victoryPoints}\u00a0VP)`;
}

const ROWS = {
  Score: ({ score }) => String(score),
  'Troop points': ({ troopPoints }) => `Up to ${troopPoints}`,
  Intrigues: ({ intrigues }) => String(intrigues),
  'Richest land': ({ prize }) => (prize ? withWorth(prize) : 'None to lose'),
} satisfies Record<string, (strength: Strength) => string>;

function table(position: HrePosition, text: string, sides: Strength[]): Stakes {
  return {
    text,
    sides: sides.map(({ seat }) => powerName(position, seat)),
    rows: Object.entries(ROWS).map(([label, valueOf]) => ({ label, values: sides.map(valueOf) })),
  };
}

const PRIZE = 'The winner takes a territory: one on offer, or one that the loser fielded.';

function aimOf(position: HrePosition, { attacker, target, underdog }: Battle): string {
  const aim = target ? `targets ${withWorth(territoryOf(position, target))}` : 'attacks';
  // Rule 13.6.
  const upset = underdog ? ` ${powerName(position, underdog)}, the underdog, would take both.` : '';
  return `${powerName(position, attacker)} ${aim}. ${PRIZE}${upset}`;
}

/** Rule 9.3: the walls add to the defender's troops, and it can lose the target but nothing else. */
function siegeStakes(position: HrePosition, battle: Battle, sides: Strength[]): Stakes {
  const target = territoryOf(position, battle.target!);
  const [attacker, defender] = [powerName(position, battle.attacker), powerName(position, battle.defender)];
  const prize = `a territory on offer${battle.underdog === battle.defender ? ' and' : ', or'} one that ${attacker} fielded`;
  const text =
    `${attacker} lays siege to ${withWorth(target)}. If it wins, it takes ${target.name} and still picks first from the offer. ` +
    `If ${defender} wins, it takes ${prize}.`;
  const defends = ({ seat }: Strength): boolean => seat === battle.defender;
  const { rows, ...stakes } = table(
    position,
    text,
    sides.map((side) => (defends(side) ? { ...side, prize: target } : side)),
  );
  const walls = sides.map((side) =>
    defends(side) ? `+${siegePoints(position, battle, 'defender')}` : 'None',
  );
  return { ...stakes, rows: rows.toSpliced(2, 0, { label: 'City walls', values: walls }) };
}

export function stakesOfChoice(position: HrePosition, question: Question): Stakes | undefined {
  const seat = question.seat;
  if (question.kind === 'challenge')
    return table(position, PRIZE, matchUp(position, seat, question.rival as Power));
  if (!['target', 'siege', 'field', 'take-territory'].includes(question.kind)) return undefined;
  const battle = battleOf(position, question.battle!);
  const enemy = enemyOf(battle, seat);
  const sides = compare(
    position,
    seat,
    enemy,
    question.kind === 'target' ? withAnyTarget(position, battle) : [battle],
  );
  if (question.kind !== 'take-territory')
    return battle.siege
      ? siegeStakes(position, battle, sides)
      : table(position, aimOf(position, battle), sides);
  const text = `You add the territory’s VP to your score, and can field it from now on. One taken from ${powerName(position, enemy)} also comes off theirs.`;
  // The options show what can be taken, which need not be the richest land.
  const { rows, ...stakes } = table(position, text, matchUp(position, seat, enemy));
  return { ...stakes, rows: rows.filter(({ label }) => label !== 'Richest land') };
}
