import type { ParsedUrlQuery } from 'node:querystring';
import { Controller, Param, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { disagreementOf } from '../../../battle-outcome/rules/counts';
import { ArchiveService } from '../../../campaigns/archive.service';
import { may } from '../../../campaigns/policy';
import { type PageModel, Redirect } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import { lookOf } from '../look/look';
import { PRINTED_CARDS } from '../material';
import { type CardView, filterFrom, printedCards, searchCards, viewCard } from '../public/cards';
import { warOnPages } from '../public/war';
import { campaignCards, playerAt, viewDecks, viewHand } from '../public/hands';
import { houseRulesOf } from '../public/house-rules';
import { viewBattle } from '../rules/battle/view';
import { decksOf, type Material, troopsOf } from '../rules/cards';
import { pileOf } from '../rules/decks/pile';
import { powerName } from '../rules/war';
import { idleSeats } from './desk';

const DECK_NAMES = {
  territory: 'Territories',
  event: 'Events',
  intrigue: 'Intrigues',
  mercenary: 'Mercenaries',
};

const FILTERS = ['q', 'deck', 'religion', 'troops'];

function library(material: Material, cards: CardView[], query: Record<string, unknown>): PageModel {
  const filter = filterFrom(material, query);
  const found = searchCards(material, cards, filter);
  return {
    view: 'hre/library',
    title: 'The cards',
    filter,
    cards: found,
    count: found.reduce((sum, card) => sum + card.copies, 0),
    decks: decksOf({ material }),
    troops: troopsOf({ material }),
    religions: material.faiths.map(({ id, name }) => ({ id, label: name })),
  };
}

/** The context of the partial `hre/decks`. The organizer can draw from them. */
function pilesOf(ctx: HreContext): object {
  const { campaign } = ctx;
  const decks = viewDecks(campaign).map((deck) => ({
    ...deck,
    name: DECK_NAMES[deck.deck],
    // Rule 2.10: the pile's intrigues are only counted.
    pile:
      deck.deck === 'intrigue' ? [] : pileOf(campaign, deck.deck).map((id) => viewCard(campaign, id).name),
  }));
  if (!may(ctx, 'runCampaign') || campaign.snapshot.status !== 'running') return { decks };
  const awaitingDraw = campaign.state.battles
    .filter((battle) => battle.phase === 'battle' && battle.result)
    .map((battle) => viewBattle(campaign, battle))
    .map((battle) => ({ ...battle, disagreement: disagreementOf(campaign, battle) }));
  return { decks, awaitingDraw, idle: idleSeats(campaign) };
}

@Controller()
export class HreCardPages {
  constructor(private readonly archive: ArchiveService) {}

  @Page('/rulesets/hre/cards', { access: 'visit' })
  printed(@Query() query: Record<string, unknown>): PageModel {
    return {
      ...library(PRINTED_CARDS, printedCards(PRINTED_CARDS), query),
      styles: ['hre'],
      look: lookOf(PRINTED_CARDS),
      war: warOnPages(PRINTED_CARDS),
    };
  }

  /** It opens on the four decks. A search, even an empty one, lists cards instead. */
  @Page('/campaigns/:c/cards', FOR_VIEWERS)
  async cards(@Ctx() ctx: HreContext, @Query() query: Record<string, unknown>): Promise<PageModel> {
    const { campaign, viewer } = ctx;
    const page = {
      ...library(campaign.material, campaignCards(campaign), query),
      houseRules: houseRulesOf(campaign.material),
    };
    if (FILTERS.some((name) => name in query)) return page;
    return { ...page, live: true, piles: pilesOf(ctx), recent: await this.archive.recent(campaign, viewer) };
  }

  @Page('/campaigns/:c/hands/:seat', FOR_VIEWERS)
  hand(@Ctx() { campaign, viewer }: HreContext, @Param('seat') seat: string): PageModel {
    const hand = viewHand(campaign, playerAt(campaign, seat), viewer);
    return { view: 'hre/hand-page', title: `${powerName(campaign, seat)}’s hand`, live: true, hand };
  }

  @Page('/campaigns/:c/hands', FOR_VIEWERS)
  hands(@Ctx() { campaign }: HreContext, @Query() query: ParsedUrlQuery): Redirect {
    return Redirect.moved(`/campaigns/${campaign.id}/standings`, query);
  }

  @Page('/campaigns/:c/decks', FOR_VIEWERS)
  decks(@Ctx() { campaign }: HreContext, @Query() query: ParsedUrlQuery): Redirect {
    return Redirect.moved(`/campaigns/${campaign.id}/cards`, query);
  }
}
