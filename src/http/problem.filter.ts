import { type ArgumentsHost, Catch, type ExceptionFilter, Logger } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Flashes } from '../web/flashes';
import { Renderer } from '../web/renderer';
import { type ProblemDto, problemOf } from './problem';

const MAX_RETRY_SECONDS = 60;

/** Gives a refusal as problem+json, as the form's own page again, or as an error page. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger('Kurfürst');

  constructor(
    private readonly renderer: Renderer,
    private readonly flashes: Flashes,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const [request, response] = host.getArgs<[Request, Response]>();
    const problem = problemOf(error);
    if (problem.status >= 500)
      this.logger.error(problem.status === 500 ? (error as Error).stack : String(error));
    if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (problem.status === 429) response.setHeader('Retry-After', MAX_RETRY_SECONDS);
    response.status(problem.status);
    if (request.form) this.returnToForm(problem, request, response);
    else if (request.originalUrl.startsWith('/api/')) response.type('application/problem+json').json(problem);
    else {
      const signIn = problem.status === 401 || problem.status === 403;
      const page = { view: 'pages/error', title: problem.title, problem, signIn, here: request.originalUrl };
      response.send(this.renderer.render(page, request, response, problem.status));
    }
  }

  private returnToForm(problem: ProblemDto, request: Request, response: Response): void {
    const form = request.form!;
    // A double tap: the first one's answer is still waiting on the page that it led to.
    const first = problem.code === 'answer-not-kept' && this.flashes.destinationOf(form);
    if (first) return response.redirect(303, first);
    Object.assign(request, { method: 'GET', url: request.originalUrl, form: undefined, visit: undefined });
    request.refusedForm = { ...form, problem };
    request.app(request, response);
  }
}
