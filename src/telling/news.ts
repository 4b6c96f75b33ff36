import type { Conquest, HoldingChange, NewsLine, TellingRules } from '../campaigns/telling-rules';
import type { BattleView } from '../engine/battles';
import type { EntryKind } from '../engine/entry-kind';
import type { Position } from '../engine/game';
import { groupBy } from '../engine/group-by';
import { battleNews, SIDES } from '../engine/outcome';
import type { Holding } from '../engine/standings';
import { capitalized, listOf } from '../engine/words';
import type { Told } from './entries.service';
import type { NewsItemDto, SideNewsDto } from './news.dto';
import { isNewsworthy, isOfFighting, type Party } from './selection';

/** Besides the headlines. The chronicle has any that are older. */
const MOST_QUOTED = 30;

/** What happened between two moments of a campaign, as far as it concerns one side. */
export interface Interval {
  rules: TellingRules;
  side: Party;
  before: Position;
  now: Position;
  /** Those that were open or not yet begun at `before`, in the order in which they finished. */
  battles: BattleView[];
  /** Newest first. */
  entries: Told[];
  /** It also tells of the rivals' battles with each other, which one who plays alone hears of from nobody else. */
  tellsOfRivals: boolean;
}

/** A side's part in one battle, without what had already happened at `before`. */
interface Fought {
  battle: BattleView;
  result?: NewsLine;
  conquests: Conquest[];
}

export function isQuoted(kind: EntryKind): boolean {
  return (isNewsworthy(kind) || !!kind.personal) && !isOfFighting(kind);
}

function item({ kind, text }: NewsLine, battle: string | null = null, details: string[] = []): NewsItemDto {
  return { kind, text, details, battle };
}

function moves({ kind, data }: Told, { id }: Holding): boolean {
  return kind.moves.some((fact) => [data[fact]].flat().includes(id));
}

function resultOf({ rules, side }: Interval, position: Position, battle: BattleView): NewsLine | undefined {
  const own = SIDES.find((each) => battle.seats[each].some((seat) => side.seats.includes(seat)));
  const { outcome, names, result } = battle;
  if (!own || !outcome || !result?.confirmed) return undefined;
  return {
    kind: outcome.winner === null ? 'drawn' : outcome.winner === own ? 'won' : 'lost',
    text: battleNews(outcome, { ...names, [own]: rules.reader }, rules.scene(position, battle)),
  };
}

function isOwn({ side }: Interval, { attacker, defender }: BattleView): boolean {
  return attacker === side.id || defender === side.id;
}

function foughtIn(interval: Interval): Fought[] {
  const { rules, side, before, now, battles } = interval;
  const openBefore = before.ruleset.battles.open(before);
  const own = battles.filter((battle) => isOwn(interval, battle));
  return own.map((battle) => {
    const earlier = openBefore.find(({ id }) => id === battle.id);
    const result = resultOf(interval, now, battle);
    const wasKnown = earlier && resultOf(interval, before, earlier)?.text === result?.text;
    const known = earlier ? rules.conquests(before, earlier) : [];
    const conquests = rules
      .conquests(now, battle)
      .filter(({ holder, from }) => holder === side.id || from === side.id)
      .filter(({ id, holder }) => !known.some((each) => each.id === id && each.holder === holder));
    return { battle, result: wasKnown ? undefined : result, conquests };
  });
}

function tellConquest(rules: TellingRules, conquest: Conquest, nameOf: (side: string) => string): string {
  const { holder, from } = conquest;
  return capitalized(
    `${nameOf(holder)} took ${rules.label(conquest)}${from ? ` from ${nameOf(from)}` : ''}.`,
  );
}

function battleItems({ rules, side, now }: Interval, { battle, result, conquests }: Fought): NewsItemDto[] {
  const nameOf = (id: string): string => (id === side.id ? rules.reader : rules.nameOf(now, id));
  const spoils = conquests.map((conquest): NewsLine => ({
    kind: conquest.holder === side.id ? 'gained' : 'taken',
    text: tellConquest(rules, conquest, nameOf),
  }));
  const details = spoils.map(({ text }) => text);
  return result ? [item(result, battle.id, details)] : spoils.map((spoil) => item(spoil, battle.id));
}

function rivalsItems({ rules, now }: Interval, battle: BattleView): NewsItemDto[] {
  const { id, outcome, names, phase } = battle;
  if (!outcome || phase !== 'finished') return [];
  const spoils = rules
    .conquests(now, battle)
    .map((each) => tellConquest(rules, each, (side) => rules.nameOf(now, side)));
  return [item({ kind: 'notice', text: battleNews(outcome, names, rules.scene(now, battle)) }, id, spoils)];
}

/** With the name, since a dead leader's card may pass to his successor. */
function keyOf({ id, name }: Holding): string {
  return `${id} ${name}`;
}

function heldBy(position: Position, { id }: Party): Map<string, Holding> {
  const holdings = position.ruleset.holdings(position).filter(({ holder }) => holder === id);
  return new Map(holdings.map((holding) => [keyOf(holding), holding]));
}

/** How the side's holdings differ from what its battles alone would have left it, with like changes together. */
function otherChanges({ side, before, now }: Interval, conquests: Conquest[]): (Holding & HoldingChange)[][] {
  const [expected, held] = [heldBy(before, side), heldBy(now, side)];
  for (const conquest of conquests) {
    if (conquest.holder === side.id) expected.set(keyOf(conquest), conquest);
    else expected.delete(keyOf(conquest));
  }
  const changed = [...new Map([...expected, ...held])]
    .map(([key, holding]) => ({ ...holding, was: expected.get(key)?.kind, is: held.get(key)?.kind }))
    .filter(({ was, is }) => was !== is);
  return [...groupBy(changed, ({ was, is }) => `${was} ${is}`).values()];
}

function placeOf(position: Position, { id }: Party): { score: number; rank: number } | undefined {
  const standings = position.ruleset.standings(position);
  const index = standings.findIndex((each) => each.id === id);
  const standing = standings[index];
  return standing && { score: standing.score, rank: standing.rank ?? index + 1 };
}

/** Compares two moments, so that the news is true of the present even after a rollback. Entries give the causes. */
export function tellNews(interval: Interval): SideNewsDto {
  const { rules, side, before, now, entries } = interval;
  const fought = foughtIn(interval);
  const crown = rules.crown?.(before, now, side.id, entries);
  const spoils = new Map(fought.map(({ battle, conquests }) => [battle.id, conquests]));
  const isSpoil = (entry: Told): boolean => !!spoils.get(entry.battle!)?.some((each) => moves(entry, each));
  const others = entries.filter((entry) => !isSpoil(entry) && entry !== crown?.retells);

  const untold = new Set(others);
  const changes = otherChanges(interval, [...spoils.values()].flat()).map((holdings) => {
    const causes = holdings.flatMap((holding) => others.find((entry) => moves(entry, holding)) ?? []);
    const details = causes.filter((entry) => untold.delete(entry)).map(({ text }) => text);
    return item(rules.change(holdings[0]!, listOf(holdings.map((each) => rules.label(each)))), null, details);
  });

  const alike = groupBy(
    [...untold].filter(({ kind }) => isQuoted(kind)),
    ({ text }) => text,
  );
  const quoted = [...alike.values()].map(([newest]) => newest!);
  const quote = (test: (entry: Told) => boolean): NewsItemDto[] =>
    quoted.filter(test).map(({ text, battle }) => item({ kind: 'notice', text }, battle));
  const after = placeOf(now, side)!;
  return {
    id: side.id,
    name: side.label,
    before: placeOf(before, side) ?? after,
    after,
    items: [
      // A rollback goes first, as it explains the rest.
      ...quote(({ type }) => type === 'rollback'),
      ...(crown ? [item(crown)] : []),
      ...interval.battles.toReversed().flatMap((battle) => {
        const own = fought.find((each) => each.battle === battle);
        if (own) return battleItems(interval, own);
        return interval.tellsOfRivals ? rivalsItems(interval, battle) : [];
      }),
      ...changes,
      ...quote(({ headline }) => !!headline),
      ...quote(({ type, headline }) => !headline && type !== 'rollback').slice(0, MOST_QUOTED),
    ],
  };
}
