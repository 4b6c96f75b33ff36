import { Module } from '@nestjs/common';
import { DeadlinesController } from './deadlines.controller';
import { Sweeper } from './sweeper';

@Module({ controllers: [DeadlinesController], providers: [Sweeper] })
export class DeadlinesModule {}
