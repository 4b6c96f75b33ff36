import { battleScope } from '../../../../engine/battles';
import { flag, type Of } from '../../../../engine/shapes';
import type { Step } from '../../../../engine/snapshot';
import { listOf } from '../../../../engine/words';
import { BattleArgs, battleOf, combatants, enemyOf, fieldedBy, winnerOf } from '../battle/battle';
import { type Territory, territoryOf } from '../cards';
import { territoriesInPile } from '../decks/pile';
import { hreStep, logEntry } from '../define';
import { gain, holderOf, losableTerritories, mayHold, playerOf } from '../hands';
import { choiceOf, chooseCard, territoryOptions, type ValuedOption } from '../questions';
import type { Battle, HreGame, HrePosition, Spoil } from '../state';
import { Power, powerName } from '../war';
import { scoreOf } from '../winning/score';

/** `first` is a winner's first pick. */
const Turn = BattleArgs.extend({ seat: Power, first: flag().optional() });
type Turn = Of<typeof Turn>;

function onOffer(position: HrePosition, battle: Battle): Territory[] {
  return battle.offer.map((id) => territoryOf(position, id));
}

/** Rules 5.4 and 2.7: what the enemy fielded and still holds, of which this power may take one by winning. */
export function conquestsOf(position: HrePosition, battle: Battle, seat: Power): Territory[] {
  const enemy = enemyOf(battle, seat);
  const fielded = fieldedBy(battle, enemy).map(({ id }) => id);
  return losableTerritories(position, enemy).filter(
    (each) => fielded.includes(each.id) && mayHold(position, seat, each),
  );
}

/** Rule 9.1: territories in the pile that a winner may take through influence. */
export function influencedInPile(position: HrePosition, seat: Power): Territory[] {
  const { influence } = playerOf(position, seat);
  if (!position.state.settings.envoys || influence.length === 0) return [];
  return territoriesInPile(position).filter(({ id }) => influence.includes(id));
}

function takeable(position: HrePosition, { battle: id, seat, first }: Turn): ValuedOption[] {
  const battle = battleOf(position, id);
  const enemy = enemyOf(battle, seat);
  const from = (source: string, territories: Territory[]): ValuedOption[] =>
    territoryOptions(
      position,
      territories.filter((each) => mayHold(position, seat, each)),
      source,
    );
  const offer = from('On offer', onOffer(position, battle));
  if (!first) return offer;
  // Rule 9.3: a besieger who has had the target takes no more from the loser.
  const conquests = battle.spoils.length > 0 ? [] : conquestsOf(position, battle, seat);
  return [
    ...offer,
    ...from(`From ${powerName(position, enemy)}`, conquests),
    ...from('Under your influence', influencedInPile(position, seat)),
  ];
}

export function take(game: HreGame, battle: Battle, seat: Power, territory: string): void {
  const from: Spoil['from'] =
    holderOf(game, territory)?.seat ?? (battle.offer.includes(territory) ? 'offer' : 'pile');
  battle.offer = battle.offer.filter((id) => id !== territory);
  battle.spoils.push({ seat, territory, from });
  gain(game, seat, territory);
  const source = from === 'offer' || from === 'pile' ? `the ${from}` : powerName(game, from);
  const text = `${powerName(game, seat)} takes ${territoryOf(game, territory).name} from ${source}.`;
  logEntry(game, { seat, battle: battle.id }, 'territory-taken', text, { card: territory, from });
}

/** Rule 9.3: a winning besieger takes the target, once. */
export function takeBesieged(game: HreGame, battle: Battle): void {
  const { siege, target, attacker, defender, spoils } = battle;
  if (!siege || !target || winnerOf(battle) !== attacker || spoils.length > 0) return;
  if (holderOf(game, target)?.seat === defender) take(game, battle, attacker, target);
}

/** Rule 5.4: the players take turns at the offer. One who may take nothing is passed over. */
function nextTurn(game: HreGame, battle: Battle, inOrder: Power[]): Step[] {
  const offer = onOffer(game, battle);
  // Rule 9.1: a card taken from the pile leaves one of the offer unpicked.
  const unpicked = battle.spoils.some((spoil) => spoil.from === 'pile') ? 1 : 0;
  const seat = inOrder.find((each) => offer.some((territory) => mayHold(game, each, territory)));
  if (seat && offer.length > unpicked) return [takeTerritory({ battle: battle.id, seat })];
  battle.offer = [];
  const names = listOf(offer.map((territory) => territory.name));
  if (names)
    logEntry(game, { battle: battle.id }, 'offer-returned', `Back to the pile: ${names}.`, {
      cards: offer.map(({ id }) => id),
    });
  return [];
}

export const takeTerritory = hreStep('take-territory', Turn, {
  ask(position, turn) {
    const { seat, battle } = turn;
    const prompt = `Take a territory from the spoils of battle ${battle}.`;
    return chooseCard({ seat, battle, kind: 'take-territory', prompt }, takeable(position, turn), 'most');
  },
  run(game, { battle: id, seat }, answers): Step[] {
    const battle = battleOf(game, id);
    const choice = choiceOf(answers, seat);
    if (choice) take(game, battle, seat, choice);
    return nextTurn(game, battle, [enemyOf(battle, seat), seat]);
  },
});

/** Rule 5.4: the winner picks first; after a drawn battle, dice choose who does. */
export const shareSpoils = hreStep('share-spoils', BattleArgs, {
  run(game, args): Step[] {
    const battle = battleOf(game, args.battle);
    const winner = winnerOf(battle);
    if (winner) return [takeTerritory({ ...args, seat: winner, first: true })];
    if (battle.offer.length === 0) return [];
    const seat = game.dice(battleScope(battle.id)).pick(combatants(battle), 'who picks first');
    logEntry(game, { ...args, seat }, 'first-pick', `The dice give ${powerName(game, seat)} the first pick.`);
    return nextTurn(game, battle, [seat, enemyOf(battle, seat)]);
  },
});

const UNDERDOG_GAP = 4;

/** Rule 13.6: it is settled as the battle opens, so that both know the stakes before they field. */
export function nameUnderdog(game: HreGame, battle: Battle): void {
  if (!game.state.settings.upsets) return;
  const score = (seat: Power): number => scoreOf(game, playerOf(game, seat));
  const deficit = (seat: Power): number => score(enemyOf(battle, seat)) - score(seat);
  const seat = combatants(battle).find((each) => deficit(each) >= UNDERDOG_GAP);
  if (!seat) return;
  battle.underdog = seat;
  const text = `${powerName(game, seat)} is ${deficit(seat)} points behind, and so the underdog: a win takes a fielded territory as well as the first pick.`;
  logEntry(game, { battle: battle.id, seat }, 'underdog', text);
}

/** Rule 13.6: a winning underdog takes one of the loser's fielded territories, unless a siege has given it one. */
export const takeUpset = hreStep('take-upset', BattleArgs, {
  ask(position, args) {
    const battle = battleOf(position, args.battle);
    const seat = battle.underdog;
    if (!seat || seat !== winnerOf(battle) || battle.spoils.length > 0) return [];
    const loser = enemyOf(battle, seat);
    const conquests = territoryOptions(position, conquestsOf(position, battle, seat));
    const prompt = `An upset in battle ${battle.id}: take a territory from ${powerName(position, loser)}, and then pick first from the offer.`;
    return chooseCard({ seat, battle: battle.id, kind: 'take-territory', prompt }, conquests, 'most');
  },
  run(game, args, answers) {
    const battle = battleOf(game, args.battle);
    const seat = battle.underdog;
    const choice = seat && choiceOf(answers, seat);
    if (choice) take(game, battle, seat, choice);
  },
});
