import { Injectable } from '@nestjs/common';
import { ExpressAdapter } from '@nestjs/platform-express';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { isPublic } from '../campaigns/campaign';
import { isCampaignContext } from '../campaigns/campaign-context';
import { pageOf } from '../platform/http/paging';
import {
  allowAsPicture,
  Download,
  JpegImage,
  type PageModel,
  Redirect,
  SvgImage,
} from '../platform/http/responses';
import { FlashService } from '../platform/views/flash.service';
import { isSentByScript } from './form-bridge.middleware';
import { PageRenderer } from './page-renderer';

/** Turns what a handler returns into JSON, a page, a file or a form's redirect. */
@Injectable()
export class ResponseMapper {
  constructor(
    private readonly renderer: PageRenderer,
    private readonly flashes: FlashService,
  ) {}

  toBody(value: unknown, request: Request, response: Response): unknown {
    const { route } = response.locals;
    const { form, refusedForm: refused, ctx } = request;
    if (value instanceof Download) {
      if (form) this.flashes.finish(form, response);
      response.attachment(value.filename);
      return value.body;
    }
    if (value instanceof SvgImage) {
      response.set(SvgImage.HEADERS);
      if (isCampaignContext(ctx) && isPublic(ctx.campaign)) allowAsPicture(response);
      return value.markup;
    }
    if (value instanceof JpegImage) {
      response.set(JpegImage.HEADERS);
      if (value.isPublic) allowAsPicture(response);
      return value.bytes;
    }
    if (value instanceof Redirect) {
      const { location } = value;
      if (refused && isCampaignContext(ctx)) {
        const flash = { form: refused.id, result: undefined, refused };
        this.flashes.leave({ browser: refused.browser, location, flash });
      }
      return void response.status(303).location(location);
    }
    if (route.kind === 'page') return this.renderer.render(value as PageModel, request, response);
    if (form) {
      const receipt = this.flashes.receiptFor(
        form,
        value,
        ctx!.credentials.map(({ id }) => id),
        route.secret ?? false,
        isCampaignContext(ctx) ? ctx.campaign.lastSeq : undefined,
      );
      this.flashes.finish(form, response, receipt);
      return void response.status(isSentByScript(request) ? 204 : 303).location(receipt.location);
    }
    if (Array.isArray(route.returns)) return pageOf(value as object[], request);
    if (value === undefined && route.returns) response.status(204);
    return route.returns ? value : undefined;
  }
}

/**
 * Nest hands whatever a handler returns to its adapter's `reply`, and this one passes it through `ResponseMapper`.
 * A global interceptor could do the same, but with one the server answers a fifth fewer small requests a second.
 */
export class ReplyAdapter extends ExpressAdapter {
  mapper!: ResponseMapper;
  private readonly pages = Router({ caseSensitive: true });
  private readonly reads = Router({ caseSensitive: true });
  private readonly writes = Router({ caseSensitive: true });

  /** Express tries a router's routes one by one, so pages, the API's reads and all writes have a router each. */
  readonly routes: RequestHandler = (request, response, next) =>
    this.routerOf(request.method, request.path)(request, response, next);

  constructor() {
    super();
    for (const method of ['get', 'post', 'put', 'patch', 'delete'] as const) {
      this[method] = (path: unknown, handler?: RequestHandler) =>
        this.routerOf(method.toUpperCase(), String(path))[method](path as string, handler!);
    }
  }

  private routerOf(method: string, path: string): Router {
    if (method !== 'GET' && method !== 'HEAD') return this.writes;
    return path.startsWith('/api/') ? this.reads : this.pages;
  }

  override reply(response: Response, value: unknown, status?: number): unknown {
    const body = this.mapper.toBody(value, response.req, response);
    // Nest would send bytes as JSON.
    return Buffer.isBuffer(body) ? response.send(body) : super.reply(response, body, status);
  }
}
