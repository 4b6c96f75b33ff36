import { Module } from '@nestjs/common';
import { PairingsController } from './pairings.controller';
import { PrintPages } from './print.pages';

/** What a club night needs beside the rules: pairings and printed cards. */
@Module({ controllers: [PairingsController, PrintPages] })
export class ClubModule {}
