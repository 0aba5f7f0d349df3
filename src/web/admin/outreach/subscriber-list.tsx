import { useState } from "react";
import { type ConsentSource, SUBSCRIBER_STATUSES } from "#domain/outreach.ts";
import { PagedTable, useListState } from "#web/admin/paged-table.tsx";
import { useRead, useWrite } from "#web/queries.ts";
import { Button } from "#web/ui/button.tsx";
import { SelectField, TextField } from "#web/ui/field.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { useForm } from "#web/ui/use-form.ts";
import { When } from "#web/ui/when.tsx";
import { STATUSES, SubscriberBadge } from "./subscriber-status.tsx";

const SOURCES: Record<ConsentSource, string> = {
  waitlist: "The waitlist form",
  "stock-alert": "A sold-out product",
  import: "An import",
  "mailed-link": "The link in a mail",
  staff: "Staff",
  "account-deleted": "Deleting the account",
};

export function SubscriberList() {
  const list = useListState();
  const status = SUBSCRIBER_STATUSES.find((candidate) => candidate === list.get("status"));
  const subscribers = useRead(
    "GET /api/admin/email/subscribers",
    { query: { ...list.query, status } },
    { keepPrevious: true },
  );
  const [isSuppressing, setSuppressing] = useState(false);
  return (
    <>
      <PagedTable
        label="Subscribers"
        list={list}
        read={subscribers}
        search="Search by email"
        keyOf={(subscriber) => subscriber.id}
        empty={{
          title: "Nobody here yet",
          hint: "Addresses come from the waitlist form, sold-out products and imports.",
        }}
        filters={
          <>
            <SelectField label="Status" hideLabel {...list.field("status")}>
              <option value="">Any status</option>
              {SUBSCRIBER_STATUSES.map((value) => (
                <option key={value} value={value}>
                  {STATUSES[value].label}
                </option>
              ))}
            </SelectField>
            <Button variant="secondary" onClick={() => setSuppressing(true)}>
              Unsubscribe an address
            </Button>
          </>
        }
        columns={[
          {
            heading: "Email",
            cell: ({ email }) => <span className="font-medium text-ink wrap-anywhere">{email}</span>,
          },
          { heading: "Status", cell: (subscriber) => <SubscriberBadge status={subscriber.status} /> },
          { heading: "Through", minor: true, cell: (subscriber) => SOURCES[subscriber.source] },
          { heading: "Since", minor: true, cell: (subscriber) => <When time={subscriber.changedAt} withTime /> },
        ]}
      />
      {isSuppressing && <SuppressDialog onClose={() => setSuppressing(false)} />}
    </>
  );
}

function SuppressDialog({ onClose }: { onClose(): void }) {
  const suppress = useWrite("POST /api/admin/email/suppressions", { onSuccess: onClose });
  const form = useForm({ initial: { email: "" }, submit: (body) => suppress.mutateAsync({ body }) });
  return (
    <FormDialog
      title="Unsubscribe an address"
      description="It gets no more marketing mail, even if it is imported again. Only its owner can undo this."
      action="Unsubscribe"
      danger
      form={form}
      onClose={onClose}
    >
      <TextField label="Email" type="email" {...form.field("email")} />
    </FormDialog>
  );
}
