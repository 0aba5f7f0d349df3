import type { Migration } from "./types.ts";

export const importBatches: Migration = ({ id }) => `
  alter table imports add column planId text;

  create table import_batches (
    id ${id},
    number integer not null,
    planId text not null,
    kind text not null,
    staffName text not null,
    createdAt bigint not null,
    steps text not null
  );
`;
