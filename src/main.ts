#!/usr/bin/env node
import 'reflect-metadata';
import { main } from './cli/cli';

void main(process.argv.slice(2));
