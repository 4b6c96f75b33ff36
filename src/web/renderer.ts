import { readdirSync, readFileSync } from 'node:fs';
import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import Handlebars from 'handlebars';
import { Browsers } from '../access/browsers';
import type { CampaignVisit } from '../access/visit';
import { Plugins } from '../campaigns/plugin';
import type { PageModel } from '../http/answers';
import { packagePath } from '../paths';
import { campaignFrame } from './campaign-frame';
import { drawnHelper } from './drawn-helper';
import { fieldHelpers } from './field-helpers';
import { Flashes } from './flashes';
import { formHelpers } from './form-helpers';
import type { PageData } from './page-data';
import { textHelpers } from './text-helpers';

/** Draws pages. Every file under views/ is a template and a partial, named by its path. */
@Injectable()
export class Renderer {
  private readonly handlebars = Handlebars.create();

  constructor(
    private readonly plugins: Plugins,
    private readonly browsers: Browsers,
    private readonly flashes: Flashes,
  ) {
    this.handlebars.registerHelper({ ...textHelpers, ...formHelpers, ...fieldHelpers });
    this.handlebars.registerHelper('drawn', drawnHelper(this.handlebars));
    for (const file of readdirSync(packagePath('views'), { recursive: true, encoding: 'utf8' })) {
      if (!file.endsWith('.hbs')) continue;
      const template = this.handlebars.compile(readFileSync(packagePath('views', file), 'utf8'), {
        preventIndent: true,
      });
      this.handlebars.registerPartial(file.slice(0, -'.hbs'.length).replaceAll('\\', '/'), template);
    }
  }

  render(page: PageModel, request: Request, response: Response, status?: number): string {
    const { visit, refusedForm } = request;
    const campaign =
      visit?.campaign && campaignFrame(visit as CampaignVisit, this.plugins.of(visit.campaign), request.path);
    const flash = this.flashes.take(this.browsers.secretOf(request), request.path);
    let csrf: string | undefined;
    const data: PageData = {
      campaign,
      seat: campaign?.held.find((seat) => seat.current),
      organizer: visit?.organizer ?? false,
      origin: visit?.origin,
      query: request.query,
      flash,
      result: flash?.result,
      refused: refusedForm,
      ids: { last: 0 },
      csrf: () => (csrf ??= this.browsers.csrfToken(this.browsers.ensureSecret(request, response))),
    };
    response.status(status ?? refusedForm?.problem.status ?? 200).type('html');
    if (flash) response.setHeader('Cache-Control', 'no-store');
    return (this.handlebars.partials['layouts/main'] as HandlebarsTemplateDelegate)(page, { data });
  }
}
