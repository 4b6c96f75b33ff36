import type { TellingRules } from '../campaigns/telling-rules';
import type { BattleView } from '../engine/battles';
import { type Headline, RANKS } from '../engine/entry-kind';
import type { Position } from '../engine/game';
import { groupBy } from '../engine/group-by';
import { battleNews } from '../engine/outcome';
import type { Standing } from '../engine/standings';
import { capitalized } from '../engine/words';
import type { Album, StoryView } from '../stories/albums.service';
import { paragraphsOf, type Told } from './entries.service';
import type { ArticleDto, GazetteStoryDto } from './gazette.dto';
import { battleHeadline, prizeOf } from './headlines';
import { isOfFighting, RESULT_TYPES } from './selection';

/** What happened between two moments. All of it is as it stood at the second, so an issue agrees with its own map. */
export interface Period {
  rules: TellingRules;
  before: Position;
  then: Position;
  battles: BattleView[];
  /** The newsworthy entries and the reports of results, oldest first. */
  entries: Told[];
}

/** An article before it has its place in an issue. */
export interface Draft extends Pick<Told, 'seq' | 'at'> {
  headline: Headline;
  paragraphs: string[];
  battle?: BattleView;
}

export interface Brief {
  seq: number;
  text: string;
}

/** For a draft that gets no article. An event's headline alone would lose a treaty's terms or a proclamation's words. */
export function briefOf({ seq, headline, paragraphs, battle }: Draft): Brief {
  return { seq, text: battle ? `${headline.text}.` : paragraphs.join(' ') };
}

/** The result and what decided it, and then what came of the battle. */
function battleDraft({ rules, then }: Period, battle: BattleView, result: Told, entries: Told[]): Draft {
  const { outcome, report } = battle.result!;
  const scene = rules.scene(then, battle);
  const sentences = [
    battleNews(outcome, battle.names, { place: scene.place }),
    scene.armies,
    report.system !== 'declared' && outcome.reason,
  ];
  const aftermath = entries.filter(({ seq, kind }) => seq > result.seq || !isOfFighting(kind));
  return {
    seq: result.seq,
    at: result.at,
    headline: battleHeadline(battle, scene, prizeOf(battle, scene, rules.conquests(then, battle))),
    paragraphs: [sentences.filter(Boolean).join(' '), ...paragraphsOf(aftermath).map(({ text }) => text)],
    battle,
  };
}

/** Every article that the period deserves, and the lesser news. */
export function draftsOf(period: Period): { drafts: Draft[]; briefs: Brief[] } {
  const { battles, entries } = period;
  const drafts: Draft[] = entries.flatMap(({ seq, at, headline, text }) =>
    headline ? { seq, at, headline, paragraphs: [text] } : [],
  );
  const briefs: Brief[] = [];
  const untold = new Set(entries.filter(({ headline, type }) => !headline && !RESULT_TYPES.includes(type)));
  const ofBattle = groupBy(entries, ({ battle }) => battle);
  for (const battle of battles) {
    const own = ofBattle.get(battle.id) ?? [];
    const result = own.findLast(({ type }) => RESULT_TYPES.includes(type));
    if (!result || !battle.result || battle.phase === 'cancelled') continue;
    const { confirmed } = battle.result;
    const told = own.filter((entry) => (confirmed || isOfFighting(entry.kind)) && untold.delete(entry));
    if (confirmed) drafts.push(battleDraft(period, battle, result, told));
    else briefs.push({ seq: result.seq, text: `${battle.title}: the result is not yet confirmed.` });
  }
  return { drafts, briefs: [...briefs, ...paragraphsOf([...untold])] };
}

function soleLeader(position: Position): Standing | undefined {
  const leaders = position.ruleset.standings(position).filter(({ leading }) => leading);
  return leaders.length === 1 ? leaders[0] : undefined;
}

/** An article, if someone now leads alone who did not before. Once the war is won, that is no longer news. */
export function newLeader({ rules, before, then, entries }: Period): Draft[] {
  const [former, leader, second] = [soleLeader(before), soleLeader(then), then.ruleset.standings(then)[1]];
  const last = entries.at(-1);
  if (!leader || !second || !last || leader.id === former?.id || then.snapshot.status === 'finished')
    return [];
  const called = ({ id }: Standing): string => rules.nameOf(then, id);
  const from = former ? ` from ${called(former)}` : '';
  const tieBreak = rules.tieBreak?.(then);
  const score = `The score stands at ${leader.score}, against ${second.score} for ${called(second)}`;
  const text = `${called(leader)} took first place${from}. ${score}${tieBreak ? `, and the tie goes by ${tieBreak}` : ''}.`;
  const headline = { text: `The lead passes to ${called(leader)}`, rank: RANKS.newLeader };
  return [{ seq: Infinity, at: last.at, headline, paragraphs: [capitalized(text)] }];
}

/** The greatest news, and then the rest in order of time. Of two that rank alike, the later leads. */
export function inOrder(drafts: Draft[]): Draft[] {
  const byTime = drafts.toSorted((a, b) => a.seq - b.seq);
  const lead = byTime.toSorted((a, b) => a.headline.rank - b.headline.rank).at(-1);
  return lead ? [lead, ...byTime.filter((draft) => draft !== lead)] : [];
}

// An issue's room, which its battles share equally. A night's stories fit whole.
const CHARACTERS = 80_000;
const PARAGRAPHS = 800;
const PHOTOS = 48;
const PHOTOS_PER_BATTLE = 6;

export type Excerpt = Pick<ArticleDto, 'stories' | 'photos' | 'abridged'>;

function shortened({ paragraphs }: StoryView, share: number): string[] {
  const kept: string[] = [];
  let room = Math.floor(CHARACTERS * share);
  for (const paragraph of paragraphs.slice(0, Math.ceil(PARAGRAPHS * share))) {
    if (paragraph.length > room) return [...kept, `${cut(paragraph, room)}…`];
    kept.push(paragraph);
    room -= paragraph.length;
  }
  return kept;
}

/** At the end of a word if there is one, and never inside a character. */
function cut(text: string, length: number): string {
  const start = text.slice(0, length).replace(/\p{Cs}$/u, '');
  const space = start.lastIndexOf(' ');
  return space > 0 ? start.slice(0, space) : start;
}

/** As much of a battle's album as fits in an issue that has `albums` of them. `origin` begins each address. */
export function excerptOf({ stories, photos }: Album, albums: number, origin: string): Excerpt {
  const told = stories.map((story): GazetteStoryDto => ({
    author: story.author,
    party: story.party,
    paragraphs: shortened(story, 1 / albums / stories.length),
  }));
  const shown = photos.slice(0, Math.min(PHOTOS_PER_BATTLE, Math.ceil(PHOTOS / albums)));
  const isCut = told.some(({ paragraphs }, index) => paragraphs.join() !== stories[index]!.paragraphs.join());
  return {
    stories: told,
    photos: shown.map(({ url, smallUrl, caption, description, width, height }) => ({
      ...{ url: origin + url, smallUrl: origin + smallUrl },
      ...{ caption, description, width, height },
    })),
    abridged: isCut || shown.length < photos.length,
  };
}
