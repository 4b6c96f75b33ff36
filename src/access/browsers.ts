import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Settings } from '../config/settings';
import { newSecret } from './credentials';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** A browser has one secret, in a cookie. Its seats and the organizer's role are granted to that secret. */
@Injectable()
export class Browsers {
  constructor(private readonly settings: Settings) {}

  secretOf(request: Request): string | undefined {
    return this.read(request, 'kurfurst');
  }

  /** It is given with the first form, so that a double tap on an invitation cannot lose the seat. */
  ensureSecret(request: Request, response: Response): string {
    const secret = this.secretOf(request) ?? newSecret();
    this.write(response, 'kurfurst', secret);
    return secret;
  }

  /** Another site can neither read the cookie nor work this out without it. */
  csrfToken(secret: string): string {
    return createHmac('sha256', secret).update('csrf').digest('base64url');
  }

  /** Which of its seats in a campaign the browser last chose to sit in. */
  chosenSeat(request: Request, campaignId: string): string | undefined {
    return this.read(request, `kurfurst-${campaignId}`);
  }

  chooseSeat(response: Response, campaignId: string, seat: string): void {
    this.write(response, `kurfurst-${campaignId}`, seat);
  }

  private read(request: Request, name: string): string | undefined {
    const value: unknown = request.cookies?.[this.cookieName(name)];
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  private write(response: Response, name: string, value: string): void {
    const options = {
      httpOnly: true,
      sameSite: 'lax',
      secure: this.settings.https,
      maxAge: YEAR_MS,
    } as const;
    response.cookie(this.cookieName(name), value, options);
  }

  private cookieName(name: string): string {
    return this.settings.https ? `__Host-${name}` : name;
  }
}
