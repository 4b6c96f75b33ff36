import { Controller, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { type PageModel, Redirect } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { lookOf } from '../look/look';
import { warOnPages } from '../public/war';
import { drawWar } from '../map/draw-map';
import { warMaterial, WARS } from '../material';
import { printedCards } from '../public/cards';
import { warHas } from '../rules/cards';
import { faithName, MIN_PLAYERS } from '../rules/war';
import { type CheckedWar, findCheckedWar } from './checked-wars';
import { ForecastsService } from './forecasts.service';
import { OWN_WAR_PAGE, playersFor } from './war-checks.controller';
import { listingOf } from './wars.controller';

const REFRESH_SECONDS = '2';
const FORGOTTEN = new Redirect(`${OWN_WAR_PAGE}?forgotten`);

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function pageAbout({ id, material }: CheckedWar, view: string): PageModel {
  return {
    view,
    title: material.words.title,
    styles: ['desk', 'hre'],
    look: lookOf(material),
    war: warOnPages(material),
    check: id,
  };
}

/** From a shipped workbook to a campaign of the club's own war. */
@Controller()
export class OwnWarPages {
  constructor(private readonly forecasts: ForecastsService) {}

  @Page(OWN_WAR_PAGE, { access: 'runServer' })
  choose(@Query('forgotten') forgotten: unknown): PageModel {
    const wars = WARS.map((war) => listingOf(warMaterial(war)));
    return { view: 'hre/own-war/choose', title: 'Your own war', wars, isForgotten: forgotten !== undefined };
  }

  @Page(`${OWN_WAR_PAGE}/:check`, { access: 'runServer' })
  async checked(@Param('check') id: string): Promise<PageModel | Redirect> {
    const checked = findCheckedWar(id);
    if (!checked) return FORGOTTEN;
    const { material, notes } = checked;
    const count = (cards: { copies: number }[]): number => cards.reduce((sum, { copies }) => sum + copies, 0);
    return {
      ...pageAbout(checked, 'hre/own-war/checked'),
      notes,
      material,
      has: warHas({ material }),
      events: count(material.events),
      intrigues: count(material.intrigues),
      powers: material.powers.map((power) => ({ ...power, faith: faithName({ material }, power.faith) })),
      hasPlaces: material.territories.some(({ position }) => position),
      drawing: await drawWar(material),
      cards: printedCards(material),
    };
  }

  /** The browser fetches it again by itself until the forecast is done, which needs no JavaScript. */
  @Page(`${OWN_WAR_PAGE}/:check/forecast`, { access: 'runServer' })
  forecast(
    @Param('check') id: string,
    @Query('players') players: unknown,
    @Res({ passthrough: true }) response: Response,
  ): PageModel | Redirect {
    const checked = findCheckedWar(id);
    if (!checked) return FORGOTTEN;
    const forecast = this.forecasts.forecast(checked, playersFor(checked, players));
    if (forecast.status === 'running') response.setHeader('Refresh', REFRESH_SECONDS);
    return {
      ...pageAbout(checked, 'hre/own-war/forecast'),
      ...forecast,
      powers: forecast.powers.map(({ wins, ...power }) => ({
        ...power,
        wins: percent(wins.rate),
        range: `${percent(wins.low)} to ${percent(wins.high)}`,
      })),
      evenShare: percent(1 / forecast.players),
      dryPile: forecast.dryPile > 0 && percent(forecast.dryPile),
      counts: checked.material.powers.map((_, index) => String(index + 1)).slice(MIN_PLAYERS - 1),
    };
  }
}
