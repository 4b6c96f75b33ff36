import { countOf } from '../../../engine/words';
import { campsBarredFrom, isReserve, type Material, tagsOf } from '../rules/cards';
import { campsOf, labelOf, perMaterial } from '../rules/war';

/** Rule 6: the effects that happen whoever gets the card. */
const FOR_ANYONE = ['edict', 'ban-on-foreign-troops', 'economic-boom', 'leader-dies'];

function namesOf<T extends { name: string }>(all: readonly T[], isWanted: (each: T) => boolean): string[] {
  return all.filter(isWanted).map(({ name }) => name);
}

/** The names under each key. A key with none is left out, so that a template can ask whether there are any. */
function grouped(keys: string[], namesUnder: (key: string) => string[]): Record<string, string[]> {
  const groups = keys.map((key) => [key, namesUnder(key)] as const);
  return Object.fromEntries(groups.filter(([, names]) => names.length > 0));
}

function deckSizes({ territories, events, intrigues, mercenaries }: Material): object {
  const copies = (cards: { copies: number }[]): number => cards.reduce((sum, card) => sum + card.copies, 0);
  const decks: [number, string, string?][] = [
    [territories.length, 'territory', 'territories'],
    [copies(events), 'event'],
    [copies(intrigues), 'intrigue'],
    [mercenaries.length, 'mercenary', 'mercenaries'],
  ];
  return {
    total: decks.reduce((sum, [size]) => sum + size, 0),
    decks: decks.filter(([size]) => size > 0).map((deck) => countOf(...deck)),
  };
}

/** What the rules pages quote from a war's material. */
export const rulebookOf = perMaterial((material: Material): object => {
  const at = { material };
  const { powers, faiths, words, territories, events, intrigues, mercenaries } = material;
  const cards = [...events, ...intrigues];
  const barred = grouped(campsOf(at), (camp) =>
    namesOf(territories, (land) => campsBarredFrom(at, land).includes(camp)),
  );
  return {
    ...deckSizes(material),
    powers,
    camps: campsOf(at).map((id) => ({
      name: labelOf(id),
      faiths: namesOf(faiths, ({ camp }) => camp === id),
    })),
    alliances: words.alliances,
    electors: namesOf(territories, ({ elector }) => elector),
    reserves: namesOf(territories, isReserve),
    tagged: grouped(tagsOf(at), (tag) => namesOf(territories, ({ tags }) => tags.includes(tag))),
    barred: Object.entries(barred).map(([camp, lands]) => ({ camp: labelOf(camp), lands })),
    cards: grouped(
      cards.map(({ effect }) => effect),
      (wanted) => namesOf(cards, ({ effect }) => effect === wanted),
    ),
    motions: events.filter(({ effect }) => effect === 'edict'),
    forAnyone: namesOf(events, ({ effect }) => FOR_ANYONE.includes(effect)),
    askNoFief: namesOf(mercenaries, ({ fief }) => fief === 'none'),
    greedy: namesOf(mercenaries, ({ fief }) => fief === 'each-battle'),
  };
});
