import { Link } from "react-router";
import { unitList } from "#domain/refund-receipt.ts";
import { RETURN_POLICY, RETURN_STATUSES } from "#domain/returns.ts";
import { AdminPage } from "#web/admin/admin-page.tsx";
import { PagedTable, useListState } from "#web/admin/paged-table.tsx";
import { OwedRefunds } from "#web/admin/refunds/owed-refunds.tsx";
import { useRead } from "#web/queries.ts";
import { SelectField } from "#web/ui/field.tsx";
import { ReturnStatusBadge } from "#web/ui/return-status.tsx";
import { When } from "#web/ui/when.tsx";

const FILTERS = ["open", ...RETURN_STATUSES] as const;

export default function ReturnsPage() {
  const list = useListState();
  const status = FILTERS.find((filter) => filter === list.get("status"));
  const returns = useRead("GET /api/admin/returns", { query: { ...list.query, status } }, { keepPrevious: true });
  return (
    <AdminPage title="Returns" description={RETURN_POLICY}>
      <OwedRefunds />
      <PagedTable
        label="Returns"
        list={list}
        read={returns}
        keyOf={(parcel) => parcel.id}
        empty={{
          title: status ? "No such returns" : "No returns yet",
          hint: "Buyers ask from their order's page. You can also open one from a shipped order.",
        }}
        filters={
          <SelectField label="Status" hideLabel {...list.field("status")}>
            <option value="">All returns</option>
            {FILTERS.map((filter) => (
              <option key={filter} value={filter}>
                Only {filter}
              </option>
            ))}
          </SelectField>
        }
        columns={[
          {
            heading: "Return",
            cell: ({ id, orderId }) => (
              <Link to={`/admin/orders/${orderId}`} className="link">
                #{id} for order #{orderId}
              </Link>
            ),
          },
          { heading: "Customer", minor: true, cell: (parcel) => parcel.customerName },
          { heading: "Items", minor: true, cell: (parcel) => unitList(parcel.items) },
          { heading: "Status", cell: (parcel) => <ReturnStatusBadge status={parcel.status} /> },
          { heading: "Asked", cell: (parcel) => <When time={parcel.createdAt} /> },
          { heading: "Postmark by", minor: true, cell: (parcel) => <When time={parcel.postmarkBy} /> },
        ]}
      />
    </AdminPage>
  );
}
