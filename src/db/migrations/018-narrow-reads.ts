import type { Migration } from "./types.ts";

export const narrowReads: Migration = () => `
  alter table orders add column isEmptied boolean not null default false;
  update orders set isEmptied = true
    where id in (select orderId from order_lines where refundedQuantity > 0)
    and not exists (select 1 from order_lines where orderId = orders.id and quantity > refundedQuantity);
  create index orders_to_ship on orders (status, isEmptied, id, paidAt) where status = 'paid';
  drop index order_lines_with_refunds;

  create index checkouts_that_ended on checkouts (status) where status in ('released', 'refunded');

  alter table sandbox_mail add column searchText text not null default '';
  update sandbox_mail set searchText = lower(recipient || ' ' || subject);
  create index sandbox_mail_to_search on sandbox_mail (id, searchText);
`;
