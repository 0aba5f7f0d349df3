import { FormCard } from "#web/admin/form-card.tsx";
import { Checkbox, TextField } from "#web/ui/field.tsx";
import { type SettingsProps, useSettingsForm } from "./use-settings-form.ts";

export function SellingSettings({ settings }: SettingsProps) {
  const shipping = useSettingsForm({ shippingFee: settings.shippingFee });
  const stock = useSettingsForm({
    lowStockLevel: String(settings.lowStockLevel),
    maxHeldUnits: String(settings.maxHeldUnits),
  });
  const buyers = useSettingsForm({ qualifyBuyers: settings.qualifyBuyers });
  return (
    <>
      <FormCard title="Shipping" form={shipping}>
        <TextField
          label="Shipping fee ($)"
          inputMode="decimal"
          hint="Flat, for each order. The daily cutoff is on the Shipping page."
          className="sm:w-1/2"
          {...shipping.field("shippingFee")}
        />
      </FormCard>
      <FormCard title="Buyer qualification" form={buyers}>
        <Checkbox
          label="Review new buyers"
          hint="Checkout also asks for an organization and a research purpose. A buyer's orders are paid as usual, then wait until you approve the buyer or refund them. This includes past buyers whom you have not approved."
          {...buyers.checkbox("qualifyBuyers")}
        />
      </FormCard>
      <FormCard title="Stock" form={stock}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Low stock level"
            inputMode="numeric"
            hint="The dashboard counts products with this many units or fewer."
            {...stock.field("lowStockLevel")}
          />
          <TextField
            label="Most units held by one visitor"
            inputMode="numeric"
            hint="Keeps unpaid checkouts from tying up stock. It also caps one order."
            {...stock.field("maxHeldUnits")}
          />
        </div>
      </FormCard>
    </>
  );
}
