import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { browserMark } from '../access/request-context';
import { SessionsService } from '../access/sessions.service';
import { isCampaignContext } from '../campaigns/campaign-context';
import { holdsSeatAlone, may } from '../campaigns/policy';
import { decodeRevision, encodeRevision } from '../campaigns/revision';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { WebhookStore } from '../integrations/webhooks/webhook-store';
import { allowFraming, allowStyle, type PageModel } from '../platform/http/responses';
import { OFFLINE_COPY } from '../platform/http/route';
import { ASSETS } from '../platform/views/assets';
import { type Flash, FlashService, LOCAL_PATH } from '../platform/views/flash.service';
import { errorSummary } from '../platform/views/form-errors';
import type { PageData } from '../platform/views/page-data';
import { TemplatesService } from '../platform/views/templates.service';
import { campaignFrame } from '../play/campaign-frame';
import { RevisionsService } from '../play/revisions.controller';

/** Renders a page inside the layout, and supplies the `@` variables that templates read. */
@Injectable()
export class PageRenderer {
  constructor(
    private readonly templates: TemplatesService,
    private readonly rulesets: RulesetRegistry,
    private readonly sessions: SessionsService,
    private readonly flashes: FlashService,
    private readonly revisions: RevisionsService,
    private readonly webhooks: WebhookStore,
  ) {}

  render(page: PageModel, request: Request, response: Response, status?: number): string {
    const { ctx, originalUrl } = request;
    const credentials = ctx?.credentials.map(({ id }) => id) ?? [];
    const inCampaign = isCampaignContext(ctx) ? ctx : undefined;
    const isCopy = ctx?.isCopy;
    // A copy has no viewer, but its forms still act for the seat.
    const seated = inCampaign && (isCopy ? { ...inCampaign, viewer: inCampaign.actor } : inCampaign);
    const plugin = seated && this.rulesets.forCampaign(seated.campaign);
    const campaign = seated && campaignFrame(seated, plugin!, request.path);
    const flash = isCopy ? undefined : this.flashFor(request, credentials);
    const refusedForm = request.refusedForm ?? flash?.refused;
    const sitting = ctx?.lent?.sitting?.campaignId;
    let csrf: string | undefined;
    const data: PageData = {
      campaign,
      seat: campaign?.held.find((seat) => seat.current),
      may: (permission) => (ctx ? may(ctx, permission) : permission === 'signIn'),
      member: ctx?.member,
      subscription: ctx?.member && this.webhooks.subscriptionOf(ctx)?.id,
      seatAlone: ctx && holdsSeatAlone(ctx),
      lent: ctx?.lent
        ? { campaign: sitting, desk: sitting ? `/admin/campaigns/${sitting}` : '/' }
        : undefined,
      origin: ctx?.origin,
      query: request.query,
      address: LOCAL_PATH.test(originalUrl) ? originalUrl : undefined,
      flash,
      result: flash?.result,
      refused: refusedForm,
      rendered: { controls: 0 },
      csrf: () => (csrf ??= this.sessions.csrfToken(this.sessions.ensureId(request, response))),
      revisionFor: (action, sent) => {
        const fields = seated && this.revisions.fieldsFor(seated, action);
        if (!fields || !sent?.part || !sent.revision) return fields && encodeRevision(fields);
        // The parts that were not sent come back as typed, so they keep the revision that they were typed over.
        return encodeRevision({ ...decodeRevision(sent.revision), [sent.part]: fields[sent.part] });
      },
    };
    response.status(status ?? request.refusedForm?.problem.status ?? 200).type('html');
    response.setHeader('X-Assets-Version', ASSETS.version);
    if (flash || isCopy) response.setHeader('Cache-Control', 'no-store');
    if (page.framable) allowFraming(response);
    const look = page.look ?? (seated && plugin?.look?.(seated.campaign.material));
    if (look) allowStyle(response, look.source);
    // The view goes first: the list of errors above it needs its fields' labels.
    const body = this.templates.render(page.view, page, data);
    const refusal = refusedForm && errorSummary(refusedForm, data.rendered.refusedFields);
    // An unknown address, and a post from another site, say nothing of who is signed in.
    const who = ctx && refusedForm?.problem.code !== 'stale-form' ? browserMark(ctx) : '';
    const isKept = response.statusCode === 200 && response.locals.route.offline && !ctx?.lent;
    if (isKept && isCopy) response.setHeader(OFFLINE_COPY, who);
    const frame = { body, look, refusal, who, isKept, copiedAt: isCopy && new Date().toISOString() };
    return this.templates.render(`layouts/${page.layout ?? 'main'}`, Object.assign({}, page, frame), data);
  }

  private flashFor(request: Request, credentials: string[]): Flash | undefined {
    // A page that updates itself must not take the message that is meant for another tab.
    const browser = request.get('X-Live-Update') ? undefined : this.sessions.idOf(request);
    return (
      this.flashes.take(browser, request.path) ?? this.flashes.secretAt(request.query.receipt, credentials)
    );
  }
}
