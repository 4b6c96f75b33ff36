import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import { type Of, shape, slug } from '../../../engine/shapes';
import { Slug } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { FOR_ORGANIZER, FOR_VIEWERS, type HreContext } from '../context';
import { assembliesOf } from '../public/powers';
import { AssemblyView, cancelAssembly, electorsOf } from '../rules/assemblies/assembly';
import { summonDiet, summonElection } from '../rules/assemblies/calling';
import { type Motion, Voter } from '../rules/state';
import { THRONE } from './resources';

const Elector = shape('HreElectorDto', {
  id: slug('mainz'),
  ...Voter.omit({ voter: true, retired: true }).shape,
});
type Elector = Of<typeof Elector>;

const Called = shape('HreCalledDto', { id: AssemblyView.shape.id });
type Called = Of<typeof Called>;

class HreMotionDto {
  @Slug({ description: 'An event card that an assembly votes on.', example: 'edict-of-restitution' })
  motion!: Motion;
}

@ApiTags('HRE Diets and elections')
@Controller()
export class HreAssembliesController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly archive: ArchiveService,
  ) {}

  @Route('GET', '/campaigns/:c/electors', {
    ...FOR_VIEWERS,
    summary: 'List the seven electors',
    returns: [Elector],
  })
  electors(@Ctx() { campaign }: HreContext): Elector[] {
    return electorsOf(campaign).map(({ voter, ...elector }) => ({ id: voter, ...elector }));
  }

  @Route('GET', '/campaigns/:c/diets', {
    ...FOR_VIEWERS,
    summary: 'List the Diets',
    returns: [AssemblyView],
  })
  diets(@Ctx() { campaign }: HreContext): Promise<AssemblyView[]> {
    return assembliesOf(this.archive, campaign, 'diet');
  }

  @Route('GET', '/campaigns/:c/elections', {
    ...FOR_VIEWERS,
    summary: 'List the elections',
    returns: [AssemblyView],
  })
  elections(@Ctx() { campaign }: HreContext): Promise<AssemblyView[]> {
    return assembliesOf(this.archive, campaign, 'election');
  }

  @Route('POST', '/admin/campaigns/:c/diets', {
    ...FOR_ORGANIZER,
    revises: null,
    summary: 'Call a Diet',
    returns: Called,
  })
  callDiet(@Ctx() ctx: HreContext, @Body() input: HreMotionDto): Promise<Called> {
    return this.campaigns.change(ctx, (edit) => ({ id: edit.play(ctx.actor, summonDiet(input)) }));
  }

  @Route('POST', '/admin/campaigns/:c/elections', {
    ...FOR_ORGANIZER,
    revises: THRONE,
    summary: 'Have the Emperor die, and call an election',
    returns: Called,
  })
  callElection(@Ctx() ctx: HreContext): Promise<Called> {
    return this.campaigns.change(ctx, (edit) => ({ id: edit.play(ctx.actor, summonElection()) }));
  }

  @Route('POST', '/admin/campaigns/:c/assemblies/:assembly/cancellation', {
    ...FOR_ORGANIZER,
    revises: null,
    summary: 'Cancel a Diet or an election that is sitting or queued',
  })
  cancel(@Ctx() ctx: HreContext, @Param('assembly') id: string): Promise<void> {
    return this.campaigns.run(ctx, cancelAssembly({ id }));
  }
}
