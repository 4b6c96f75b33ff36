import { Controller, Param, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { malformed } from '../../../engine/refusal';
import { countOf } from '../../../engine/words';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import { lookOf } from '../look/look';
import { PRINTED_CARDS } from '../material';
import { type CardView, printedCards, withReserveRule } from '../public/cards';
import { playerAt, viewHand } from '../public/hands';
import { warOnPages } from '../public/war';
import type { Material } from '../rules/cards';
import { powerName } from '../rules/war';

/** Classes of paper.css, each with the most characters that fit a poker card at its type size. */
const PRINT_SIZES = [
  { printSize: '', fits: 240 },
  { printSize: 'print-small', fits: 480 },
  { printSize: 'print-smaller', fits: 800 },
  { printSize: 'print-smallest', fits: Infinity },
];
const LINE_LENGTH = 28;
/** A name is set in larger type than the rest. */
const NAME_WEIGHT = 2;
const MAX_CITIES_LENGTH = 400;

/** A table may give any number of cities. Those that no type size could fit are counted instead. */
function citiesThatFit(cities: string[]): string[] {
  let length = 0;
  const shown = cities.filter((city) => (length += city.length + 2) <= MAX_CITIES_LENGTH);
  const rest = cities.length - shown.length;
  return rest > 0 ? [...shown, countOf(rest, 'more city', 'more cities')] : cities;
}

/** Chooses the largest type in which the whole of a card's text fits on paper. */
function fitForPrint(card: CardView): CardView & { printSize: string } {
  const { name, state, region, text, pro = [], anti = [], religions = [], elector, fiefOf } = card;
  const cities = citiesThatFit(card.cities ?? []);
  const prose = [state ?? region, text, ...cities, ...pro, ...anti].join(', ');
  const lines = religions.length + (elector ? 1 : 0) + (fiefOf ? 2 : 0);
  const length = NAME_WEIGHT * name.length + prose.length + lines * LINE_LENGTH;
  return { ...card, cities, printSize: PRINT_SIZES.find(({ fits }) => length <= fits)!.printSize };
}

const CARDS_PER_SHEET = 9;
const PAPERS = [
  { id: 'a4', label: 'A4' },
  { id: 'letter', label: 'Letter' },
];

function everyCopy(material: Material): CardView[] {
  return printedCards(material).flatMap((card) => Array<CardView>(card.copies).fill(card));
}

function onPaper(title: string, cards: CardView[], paper = 'a4'): PageModel {
  if (!PAPERS.some(({ id }) => id === paper))
    throw malformed('invalid-input', '"paper" must be a4 or letter.');
  const sheets = Array.from({ length: Math.ceil(cards.length / CARDS_PER_SHEET) }, (_, index) =>
    cards.slice(index * CARDS_PER_SHEET, (index + 1) * CARDS_PER_SHEET).map(fitForPrint),
  );
  return {
    view: 'hre/club/print',
    title,
    styles: ['paper'],
    count: cards.length,
    sheets,
    paper,
    papers: PAPERS,
  };
}

@Controller()
export class PrintPages {
  @Page('/rulesets/hre/print', { access: 'visit' })
  standard(@Query('paper') paper?: string): PageModel {
    return {
      ...onPaper('Print the cards', everyCopy(PRINTED_CARDS), paper),
      styles: ['hre', 'paper'],
      look: lookOf(PRINTED_CARDS),
      war: warOnPages(PRINTED_CARDS),
    };
  }

  /** With the campaign's house rules. */
  @Page('/campaigns/:c/print', FOR_VIEWERS)
  campaignCards(@Ctx() { campaign }: HreContext, @Query('paper') paper?: string): PageModel {
    return onPaper(
      'Print the cards',
      everyCopy(campaign.material).map((card) => withReserveRule(campaign, card)),
      paper,
    );
  }

  @Page('/campaigns/:c/hands/:seat/print', FOR_VIEWERS)
  hand(
    @Ctx() { campaign, viewer }: HreContext,
    @Param('seat') seat: string,
    @Query('paper') paper?: string,
  ): PageModel {
    const { cards, hiddenCount } = viewHand(campaign, playerAt(campaign, seat), viewer);
    return { ...onPaper(`Print ${powerName(campaign, seat)}’s hand`, cards, paper), hiddenCount };
  }
}
