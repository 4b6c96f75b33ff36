import { readFile } from 'node:fs/promises';
import { Controller, Headers, Injectable, Param, Query } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { z } from 'zod';
import { AuthenticationService } from '../../../access/authentication.service';
import { admit } from '../../../campaigns/policy';
import { malformed } from '../../../engine/refusal';
import { type Of, shape, slug, text, texts } from '../../../engine/shapes';
import { MAX_WORKBOOK_BYTES, workbookTooLarge } from '../../../platform/csv/workbook';
import type { UploadTaker } from '../../../platform/http/bodies';
import { API, Route } from '../../../platform/http/route';
import { Upload, type UploadedFile, type UploadRules } from '../../../platform/http/uploads.service';
import { usualSeats } from '../material';
import { MIN_PLAYERS } from '../rules/war';
import { TABLE_NAMES } from '../tables/columns';
import { type CheckedWar, checkedWar, checkHouseRules, checkWorkbook } from './checked-wars';
import { Forecast, ForecastsService } from './forecasts.service';
import { listingOf, WarListing } from './wars.controller';

const CHECKS = '/admin/war-checks';
export const OWN_WAR_PAGE = '/admin/own-war';

const WarCheck = shape('HreWarCheckDto', {
  ...WarListing.shape,
  id: text('3f9a1c7be240').describe('The server keeps the last 20 checks, until it stops.'),
  war: slug('thirty-years-war').describe('The shipped war with which it shares most territories.'),
  tables: z
    .object(Object.fromEntries(TABLE_NAMES.map((name) => [name, text('id,name').optional()])))
    .describe('Send these and `war` to `POST /admin/campaigns`.'),
  notes: texts(['Sheet territories: the column "Notes" is ignored.']).describe(
    'What was ignored or left out.',
  ),
});

@Injectable()
export class WarUploads implements UploadTaker {
  constructor(private readonly authentication: AuthenticationService) {}

  rulesFor(request: Request): UploadRules | undefined {
    // A form posts to its own page.
    const path = request.path.replace(/\/$/, '');
    if (path !== API + CHECKS && !(path === OWN_WAR_PAGE && request.is('multipart'))) return undefined;
    const caller = this.authentication.identify(request);
    return {
      field: 'file',
      bytes: MAX_WORKBOOK_BYTES,
      tooLarge: workbookTooLarge,
      admit: () => admit(caller, 'runServer'),
    };
  }
}

/** Reads `?players`. */
export function playersFor({ material }: CheckedWar, given: unknown): number {
  const players = given === undefined ? usualSeats(material).length : Number(given);
  const most = material.powers.length;
  if (Number.isInteger(players) && players >= MIN_PLAYERS && players <= most) return players;
  throw malformed('invalid-input', `"players" must be a whole number from ${MIN_PLAYERS} to ${most}.`);
}

/** Checks a club's own war before a campaign is started with it. */
@ApiTags('HRE wars')
@Controller()
export class WarChecksController {
  constructor(private readonly forecasts: ForecastsService) {}

  @Route('POST', CHECKS, {
    access: 'runServer',
    revises: null,
    summary: 'Check a workbook',
    description:
      'The body is the .xlsx file, or a house-rules table as `text/csv`. A refusal lists every fault by sheet, row and column.',
    returns: WarCheck,
  })
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: {}, examples: { workbook: { value: 'The bytes of the file' } } })
  async check(
    @Upload() { name = '', path, failure }: UploadedFile,
    @Headers('content-type') type = '',
  ): Promise<Of<typeof WarCheck>> {
    if (failure) throw failure;
    if (!path) throw malformed('invalid-input', 'Choose a workbook.');
    const bytes = await readFile(path);
    const isText = type.startsWith('text/') || /\.(csv|tsv|txt)$/i.test(name);
    const { id, material, tables, notes } = isText ? checkHouseRules(bytes) : await checkWorkbook(bytes);
    return { ...listingOf(material), id, war: material.war, tables, notes };
  }

  @Route('GET', `${CHECKS}/:check/forecast`, {
    access: 'runServer',
    summary: "Forecast a checked war's balance",
    description: 'Asking starts it. It answers at once, with the seasons played so far.',
    returns: Forecast,
  })
  @ApiQuery({
    name: 'players',
    required: false,
    type: 'integer',
    description: 'The first so many powers play.',
  })
  forecast(@Param('check') id: string, @Query('players') players: unknown): Forecast {
    const checked = checkedWar(id);
    return this.forecasts.forecast(checked, playersFor(checked, players));
  }
}
