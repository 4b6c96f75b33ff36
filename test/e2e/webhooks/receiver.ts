import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  json: any;
  at: number;
}

/** A webhook's other end, on loopback. */
export class Receiver {
  readonly received: Received[] = [];
  url = '';
  /** For the next requests, in order. After them it answers 204. */
  readonly answers: ((response: ServerResponse) => void)[] = [];

  private readonly server = createServer(async (request, response) => {
    const body = await text(request);
    this.received.push({
      path: request.url!,
      headers: request.headers,
      body,
      json: JSON.parse(body),
      at: Date.now(),
    });
    (this.answers.shift() ?? status(204))(response);
  });

  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hook`;
    return this;
  }

  async close() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}

export const status =
  (code: number, headers = {}) =>
  (response: ServerResponse) =>
    void response.writeHead(code, headers).end();

export const silence = () => undefined;

export async function until<T>(look: () => T | Promise<T>) {
  for (let tries = 0; tries < 1500; tries++) {
    const found = await look();
    if (found) return found as NonNullable<T>;
    await sleep(20);
  }
  throw new Error(`It never came true: ${look}`);
}
