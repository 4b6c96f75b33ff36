import { Module } from '@nestjs/common';
import { ExportsController } from './exports.controller';
import { ExportsPages } from './exports.pages';
import { Importer } from './importer';

@Module({ controllers: [ExportsController, ExportsPages], providers: [Importer] })
export class ExportsModule {}
