import type { Step } from '../../../engine/snapshot';
import { callDiet, emperorDies } from './assemblies/calling';
import { type Territory, territoryOf } from './cards';
import { hreStep, tell } from './define';
import { alienable, playerOf, release, sharesReligion, territoriesOf } from './hands';
import { die, leadersOf } from './mercenaries/leaders';
import { generate, isShort } from './pile';
import { type Power, RELIGION_NAMES, RELIGION_OF, titleOf } from './powers';
import { choiceOf, chooseCard, territoryOptions, troopPointsText } from './questions';
import { type HreGame, type HrePosition, type Motion, MOTIONS, type Occasion } from './state';

type Befalling = Occasion & { event: string };

export const ECONOMIC_BOOM = 'economic-boom';
/** Rule 6, Economic Boom: the territories in its place. */
export const BOOM_TERRITORIES = 2;

/** Rule 6: Mutiny and Heresy strike only some territories; Raiders, Famine, Plague and Revolt any. */
function strikes(position: HrePosition, event: string, seat: Power, territory: Territory): boolean {
  if (event === 'mutiny') return territory.troops === 'mercenary';
  if (event === 'heresy') return !sharesReligion(position, territory, seat);
  return true;
}

function eventName({ material }: HrePosition, event: string): string {
  return material.events.find((card) => card.id === event)!.name;
}

function ignore(game: HreGame, occasion: Befalling): void {
  const text = `${eventName(game, occasion.event)} cannot affect ${titleOf(occasion.seat)}, and is ignored.`;
  tell(game, occasion, 'event-ignored', text, occasion.event);
}

export const loseTerritory = hreStep<Befalling>('lose-territory', {
  ask(position, { seat, battle, event }) {
    const prompt = `${eventName(position, event)}: choose a territory to lose.`;
    const exposed = alienable(position, seat).filter((each) => strikes(position, event, seat, each));
    return chooseCard(
      { seat, battle, kind: 'lose-territory', prompt },
      territoryOptions(position, exposed),
      'least',
    );
  },
  run(game, occasion, answers) {
    const lost = choiceOf(answers, occasion.seat);
    if (!lost) return ignore(game, occasion);
    release(game, lost);
    const text = `${titleOf(occasion.seat)} loses ${territoryOf(game, lost).name} to ${eventName(game, occasion.event)}.`;
    tell(game, occasion, 'territory-lost', text, lost);
    if (isShort(game, occasion)) generate(game, occasion, (territory) => territory.id !== lost);
  },
});

/** Rule 6, Religious Conversion: it keeps the new religion whoever holds it later. */
export const convert = hreStep<Befalling>('convert', {
  ask(position, { seat, battle }) {
    const prompt = `Religious Conversion: choose a territory to turn ${RELIGION_NAMES[RELIGION_OF[seat]]}.`;
    const heretics = territoriesOf(position, seat).filter((each) => !sharesReligion(position, each, seat));
    return chooseCard(
      { seat, battle, kind: 'convert', prompt },
      territoryOptions(position, heretics),
      'most',
    );
  },
  run(game, occasion, answers) {
    const territory = choiceOf(answers, occasion.seat);
    if (!territory) return ignore(game, occasion);
    const religion = RELIGION_OF[occasion.seat];
    const others = game.state.conversions.filter((each) => each.territory !== territory);
    game.state.conversions = [...others, { territory, religion }];
    const text = `${territoryOf(game, territory).name} turns ${RELIGION_NAMES[religion]}.`;
    tell(game, occasion, 'converted', text, territory);
  },
});

export const buryLeader = hreStep<Occasion>('bury-leader', {
  ask(position, { seat, battle }) {
    const leaders = leadersOf(position, seat).map(({ id, name, points }) => ({
      option: { id, label: name, detail: troopPointsText(points) },
      value: points,
    }));
    const prompt = 'Leader Dies: choose which of your leaders it is.';
    return chooseCard({ seat, battle, kind: 'lose-leader', prompt }, leaders, 'least');
  },
  run(game, occasion, answers) {
    const leader = choiceOf(answers, occasion.seat);
    if (leader) die(game, occasion, leader);
  },
});

/** Rule 6, Leader Dies: a mercenary leader on 1-3, and otherwise the Emperor. */
function leaderDies(game: HreGame, occasion: Occasion): Step[] {
  if (playerOf(game, occasion.seat).contracts.length > 0) {
    const mercenary = game.dice(occasion.scope).roll(6, 'who dies') <= 3;
    const text = `Death ${mercenary ? 'comes for one of' : 'spares'} ${titleOf(occasion.seat)}'s leaders.`;
    tell(game, occasion, 'leader-dies', text);
    if (mercenary) return [buryLeader(occasion)];
  }
  emperorDies(game);
  return [];
}

function isMotion(event: string): event is Motion {
  return (MOTIONS as readonly string[]).includes(event);
}

/** Rule 6. What an Economic Boom brings is for whoever drew it to hand out. */
export function applyEvent(game: HreGame, occasion: Occasion, event: string): Step[] {
  if (event === ECONOMIC_BOOM) return [];
  if (event === 'leader-dies') return leaderDies(game, occasion);
  if (event === 'religious-conversion') return [convert({ ...occasion, event })];
  if (!isMotion(event)) return [loseTerritory({ ...occasion, event })];
  callDiet(game, event);
  return [];
}
