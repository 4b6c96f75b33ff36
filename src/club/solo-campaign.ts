import { randomInt } from 'node:crypto';
import type { RulesetPlugin, SoloGame, SoloSide } from '../campaigns/ruleset-plugin';
import { illegal } from '../engine/refusal';
import { capitalized, listOf } from '../engine/words';
import type { NewCampaignDto } from '../play/campaign-creation.service';

const MOST_RIVALS = 5;

export interface SoloChoices {
  war?: string;
  side?: string;
  battles?: number;
  timeZone?: string;
}

function gameOf(games: SoloGame[], war?: string): SoloGame {
  const game = games.find((each) => war === undefined || each.war === war);
  if (!game) throw illegal('unknown-war', `This game has no war "${war}".`, undefined, 'war');
  return game;
}

function sideOf({ sides }: SoloGame, id?: string): SoloSide {
  const side =
    id === undefined
      ? sides[randomInt(Math.min(sides.length, MOST_RIVALS + 1))]
      : sides.find((each) => each.id === id);
  if (side) return side;
  const known = listOf(sides.map((each) => each.id));
  throw illegal('unknown-side', `There is no side "${id}". The sides are ${known}.`, undefined, 'side');
}

/** The campaign that Play alone starts: the player's side, and machine powers in the others. */
export function soloCampaign(
  { rules, solo }: RulesetPlugin,
  { war, side, battles, timeZone }: SoloChoices,
): NewCampaignDto {
  const game = gameOf(solo.games, war);
  const own = sideOf(game, side);
  const rivals = game.sides.filter((each) => each !== own).slice(0, MOST_RIVALS);
  const sides = game.sides.filter((each) => each === own || rivals.includes(each));
  return {
    ruleset: rules.id,
    war: game.war,
    name: `${capitalized(own.name)} alone: ${game.name}`,
    seats: sides.flatMap((each) => each.seats.map((id) => ({ id, steward: each !== own }))),
    settings: { ...solo.settings(sides.length, battles), visibility: 'members', timeZone },
  };
}
