import type { Type } from '@nestjs/common';
import type { BattleView } from '../engine/battles';
import type { Command, Position, Ruleset } from '../engine/game';
import type { SystemId } from '../engine/outcome';
import type { Actor } from '../engine/seats';
import type { Shape } from '../engine/shapes';
import type { UploadTaker } from '../platform/http/bodies';
import { type Glossary, term, type Term } from '../platform/views/glossary';
import type { Look } from '../platform/http/look';
import type { ArchiveService } from './archive.service';
import type { Campaign } from './campaign';
import type { CampaignContext } from './campaign-context';
import type { SharedSettingsDto } from './campaign.dto';
import type { TellingRules } from './telling-rules';

/** A ruleset's public map. The partial `{id}/map` draws it, with the style sheet `{id}-map.css`. */
export interface RulesetMap<S = unknown, M = unknown> {
  /** The query parameter that picks an earlier map by a whole number, such as a turn's. */
  point: { name: string; least: number; description: string };
  /** Whether a campaign with this material has a map. Without it, all do. */
  isDrawn?(material: M): boolean;
  /** The partial's context, now or at an earlier point. It is given no viewer, and must show no secret. */
  draw(campaign: Campaign<S, M>, point: number | undefined, archive: ArchiveService): Promise<object>;
}

/** As much of a `CampaignEdit` as a demo needs. */
export interface DemoEdit<S, M> {
  readonly campaign: Campaign<S, M>;
  play<R>(actor: Actor, command: Command<R, S, M>): R;
}

export interface Link {
  href: string;
  label: string;
}

/** A page that the More page lists. */
export interface Place extends Link {
  /** One line on what is there. */
  note: string;
  /** It never gets a tab. The others do, while tabs are left. */
  minor?: boolean;
}

type Model = object | Promise<object>;

/** By kind of wait, the words that complete "Your ... awaited" in a chat message, such as "vote is". */
export type WaitPhrases = Readonly<Record<string, string>>;

/** What a ruleset adds to the OpenAPI description, besides its own routes. */
export interface RulesetApiDocs {
  /** The description of each tag that its routes use, in the order in which to show them. */
  tags: Record<string, string>;
  /** Its battles, from `servedBattle`. */
  battle: Shape;
  /** The fields that its `summary` returns. */
  summary?: Shape;
}

/** How an import checks what a ruleset stores. The faults are what no field shows on its own. */
export interface StoredShapes<S = unknown, M = unknown> {
  material: Shape<M>;
  seat: Shape<string>;
  state: Shape<S>;
  /** By the kind of record. */
  records: Record<string, Shape>;
  materialFaults(material: M): Iterable<string>;
  stateFaults(position: Position<S, M>): Iterable<string>;
  /** The records that its pages read for this position, such as "turn 3". */
  recordsNeeded?(position: Position<S, M>): string[];
}

/** How a club night's planner gets battles from a ruleset. */
export interface Pairing<S = unknown, M = unknown> {
  /** Which of these seats should fight which, and why the others cannot. `battles` are the past and open ones. */
  propose(
    position: Position<S, M>,
    seats: string[],
    battles: BattleView[],
  ): { pairings: { seats: string[] }[]; unpaired: { seat: string; reason: string }[] };
  /** A sentence for each promise among these seats that the proposal respects. */
  keptApart(position: Position<S, M>, seats: string[]): string[];
  /** The command of `POST /admin/campaigns/{c}/battles`. It returns the battle's id. */
  open(input: { seats: string[] }): Command<string, S, M>;
}

export interface SoloSide {
  id: string;
  /** As it stands inside a sentence. */
  name: string;
  seats: string[];
}

export interface SoloGame {
  name: string;
  war?: string;
  /** The usual ones first. */
  sides: SoloSide[];
}

/** What Play alone offers. */
export interface Solo {
  games: SoloGame[];
  /** The lengths to choose from, in the player's own battles, if a season has no fixed one. */
  lengths?: { id: string; label: string }[];
  usualLength?: string;
  /** They must leave nothing for an organizer to do. */
  settings(sides: number, battles?: number): object;
}

/** What a campaign may choose of its material as it starts. Tables are CSV. */
export interface MaterialChoice {
  war?: string;
  tables?: object;
  houseRules?: string;
}

/** For a ruleset that plays several wars, and a club's own. */
export interface Wars<M = unknown> {
  material(choice: MaterialChoice): M;
  /** The shipped war that it is, or was made from. */
  idOf(material: M): string;
  titleOf(material: M): string;
  /** In place of the plugin's `seats`. */
  seats(material: M): readonly string[];
  /** The provider that takes a club's workbook. */
  uploads: Type<UploadTaker>;
}

/** What a finished campaign hands on. */
export interface NextSeason<S = unknown, M = unknown> {
  /** The settings that start the same game again, with these unchecked `changes`. `first` is the campaign as it began. */
  settings(last: Position<S, M>, first: Position<S, M>, changes: object): object;
  /** What `rules.setUp` is told of the last season, among its settings. */
  legacy?(last: Position<S, M>): object;
  /** The seats, as the partial `{id}/creation` numbers them. */
  seatOrder(material: M): readonly string[];
}

/** All that the shared routes and pages know of a ruleset. */
export interface RulesetPlugin<S = unknown, M = unknown> {
  rules: Ruleset<S, M>;
  stored: StoredShapes<S, M>;
  /** Its own routes and pages. */
  module: Type;
  /** One line for the home page. */
  tagline: string;
  /** Seats for a campaign played by bots, unless others are asked for. */
  seats: readonly string[];
  solo: Solo;
  nextSeason: NextSeason<S, M>;
  /** Settings that show it at its fullest in `kurfurst demo`. */
  demoSettings?: object;
  /** Plays what a visitor should find in the demo, and the bots may have left out. */
  stageDemo?(edit: DemoEdit<S, M>): void;
  /** Its settings at creation. The shared ones are taken out before `rules.setUp` gets the rest. */
  settings: Type<SharedSettingsDto>;
  /** The report that its battles offer first, unless the organizer chooses another. Without it, `declared`. */
  battleSystem?: SystemId;
  /** For a ruleset whose organizer opens battles, and cancels them by `POST /admin/campaigns/{c}/battles/{b}/cancellation`. */
  pairing?: Pairing<S, M>;
  apiDocs: RulesetApiDocs;
  /** For its own kinds of wait. A kind that is not here is called a choice. */
  waitPhrases?: WaitPhrases;
  /** The kinds of archived record that `kurfurst simulate` counts, by their names in its report. */
  countedRecords?: Record<string, string>;
  /** The table that an organizer may edit: the name of its CSV file, and the file as shipped. */
  houseRules: { name: string; csv(): string };
  /** The cards or the map, as shipped or from an edited table. */
  material(csv?: string): M;
  wars?: Wars<M>;
  /** Its public map, which `MapsController` makes into a file. */
  map?: RulesetMap<S, M>;
  /** The colours and emblems of a campaign's pages, if its material decides them. */
  look?(material: M): Look;
  /** Pages that need no campaign, such as its rules. */
  reference: Link[];
  /** Its pages in a campaign, with `href` following /campaigns/{c}. */
  places(ctx: CampaignContext<S, M>): Place[];
  /** Its terms, each with a line of explanation. */
  glossary(material: M): Glossary;
  /** What its templates read as `@campaign.war`: the words and rules that differ by material. */
  war?(material: M): object;
  telling: TellingRules<S, M>;
  /** Public fields to add to `GET /campaigns/{c}`. */
  summary?(ctx: CampaignContext<S, M>): object;
  /** The contexts of its partials `{id}/creation`, `{id}/overview`, `{id}/ranking`, `{id}/battle` and `{id}/desk`. */
  creation(query: Record<string, unknown>, material?: M): Model;
  /**
   * Now also shows its `callToAction` first, if it has one. Its `actions`, each of its `offers`, and its `canvass` under
   * the `decision` that this names, go through the partials `{id}/actions`, `{id}/offer` and `{id}/canvass`.
   */
  overview(ctx: CampaignContext<S, M>, archive: ArchiveService): Model;
  ranking(ctx: CampaignContext<S, M>, archive: ArchiveService): Model;
  battle(ctx: CampaignContext<S, M>, battle: BattleView, archive: ArchiveService): Model;
  desk(ctx: CampaignContext<S, M>, archive: ArchiveService): Model;
}

/** The terms that every ruleset uses. */
export const SHARED_TERMS: Term[] = [
  term(
    'margin',
    'Margin',
    ['decisive victory', 'tactical victory'],
    'How clearly a battle was won. A decisive victory is a rout, and a tactical one is narrower.',
  ),
  term(
    'sealed',
    'Sealed',
    ['sealed'],
    'An answer that your rivals cannot see. You can change it until the last one is in.',
  ),
  term(
    'default',
    'Default',
    ['default'],
    'The cautious answer that a deadline or the organizer gives for a player who has not answered.',
  ),
];
