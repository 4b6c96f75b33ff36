import { isDeepStrictEqual } from 'node:util';
import { warMaterial, WARS } from '../material';
import type { Material, Territory } from '../rules/cards';
import { leaningsOf } from '../rules/war';

/** The names of the territories in which a campaign's cards differ from its war's shipped ones. */
export interface HouseRules {
  changed: string[];
  added: string[];
  removed: string[];
}

/** Compares only what the campaign's copy has: the shipped war may have gained a column or a power since. */
function isChanged(own: Territory, shipped: Territory, leanings: string[]): boolean {
  const comparable = { ...shipped, pro: shipped.pro.filter((id) => leanings.includes(id)) };
  return (Object.keys(own) as (keyof Territory)[]).some(
    (key) => !isDeepStrictEqual(own[key], comparable[key]),
  );
}

function namesOf(cards: Territory[]): string[] {
  return cards.map((card) => card.name);
}

/** Null for a campaign on the shipped cards, and for a war with a title of its own, which is no variant of another. */
export function houseRulesOf(material: Material): HouseRules | null {
  const { war, words, territories } = material;
  if (!WARS.includes(war) || warMaterial(war).words.title !== words.title) return null;
  const shipped = new Map(warMaterial(war).territories.map((card) => [card.id, card]));
  const [ids, leanings] = [new Set(territories.map((card) => card.id)), leaningsOf({ material })];
  const changed = territories.filter(
    (card) => shipped.has(card.id) && isChanged(card, shipped.get(card.id)!, leanings),
  );
  const added = territories.filter((card) => !shipped.has(card.id));
  const removed = [...shipped.values()].filter((card) => !ids.has(card.id));
  if (changed.length + added.length + removed.length === 0) return null;
  return { changed: namesOf(changed), added: namesOf(added), removed: namesOf(removed) };
}
