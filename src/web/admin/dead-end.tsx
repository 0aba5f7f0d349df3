import type { ComponentProps } from "react";
import { ButtonLink } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/states.tsx";
import { AdminPage } from "./admin-page.tsx";

/** A page that only says why there is nothing here, and leads back. */
export function DeadEnd({ heading, ...why }: { heading: string } & ComponentProps<typeof EmptyState>) {
  return (
    <AdminPage title={heading}>
      <Card>
        <EmptyState {...why}>
          <ButtonLink to="/admin" variant="secondary">
            Back to the dashboard
          </ButtonLink>
        </EmptyState>
      </Card>
    </AdminPage>
  );
}
