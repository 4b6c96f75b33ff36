import { Controller, Param, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { Ctx } from '../../../access/request-context';
import { Route } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import { PRINTED_CARDS } from '../material';
import { CardView, filterFrom, HreCardFilterDto, printedCards, searchCards } from '../public/cards';
import { campaignCards, DeckView, HandView, playerAt, viewDecks, viewHand, viewHands } from '../public/hands';

@ApiTags('HRE cards')
@Controller()
export class HreCardsController {
  @Route('GET', '/rulesets/hre/cards', {
    access: 'visit',
    summary: 'List the printed cards',
    returns: [CardView],
  })
  @ApiQuery({ type: HreCardFilterDto })
  printed(@Query() query: Record<string, unknown>): CardView[] {
    return searchCards(PRINTED_CARDS, printedCards(PRINTED_CARDS), filterFrom(PRINTED_CARDS, query));
  }

  @Route('GET', '/campaigns/:c/cards', {
    ...FOR_VIEWERS,
    summary: "List a campaign's own cards, as they are now",
    returns: [CardView],
  })
  @ApiQuery({ type: HreCardFilterDto })
  cards(@Ctx() { campaign }: HreContext, @Query() query: Record<string, unknown>): CardView[] {
    return searchCards(campaign.material, campaignCards(campaign), filterFrom(campaign.material, query));
  }

  @Route('GET', '/campaigns/:c/hands', { ...FOR_VIEWERS, summary: 'List the hands', returns: [HandView] })
  hands(@Ctx() { campaign, viewer }: HreContext): HandView[] {
    return viewHands(campaign, viewer);
  }

  @Route('GET', '/campaigns/:c/hands/:seat', { ...FOR_VIEWERS, summary: 'Read a hand', returns: HandView })
  hand(@Ctx() { campaign, viewer }: HreContext, @Param('seat') seat: string): HandView {
    return viewHand(campaign, playerAt(campaign, seat), viewer);
  }

  @Route('GET', '/campaigns/:c/decks', {
    ...FOR_VIEWERS,
    summary: 'Count the four decks',
    returns: [DeckView],
  })
  decks(@Ctx() { campaign }: HreContext): DeckView[] {
    return viewDecks(campaign);
  }
}
