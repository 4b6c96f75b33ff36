import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';

type Column = EntitySchemaColumnOptions;

export const text: Column = { type: 'text' };
export const integer: Column = { type: 'integer' };
export const json: Column = { type: 'simple-json' };
export const boolean: Column = { type: 'boolean' };
export const key = (column: Column): Column => ({ ...column, primary: true });
export const nullable = (column: Column): Column => ({ ...column, nullable: true });

/** Every table, parents before their children. Migrations create them; times are milliseconds since 1970. */
export const TABLES: EntitySchema[] = [];

export function table<Row>(name: string, columns: Record<keyof Row, Column>): EntitySchema<Row> {
  const schema = new EntitySchema<Row>({ name, tableName: name, columns });
  TABLES.push(schema);
  return schema;
}
