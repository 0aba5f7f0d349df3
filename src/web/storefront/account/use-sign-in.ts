import { useQueryClient } from "@tanstack/react-query";
import { api } from "#web/client.ts";
import { forgetPaymentDetails } from "#web/storefront/checkout/attempt.ts";
import { clearDraft } from "#web/storefront/checkout/draft.ts";
import { toast } from "#web/ui/toast.ts";
import { announceSignInChange, type Customer } from "./use-customer.ts";

/** Call it once the server has signed somebody in, or out with null. Nothing read before stays on screen. */
export function useSwitchCustomer() {
  const reads = useQueryClient();
  return (customer: Customer | null): void => {
    if (!customer) {
      clearDraft();
      forgetPaymentDetails();
    }
    reads.setQueryData(["GET /api/auth/me"], customer && { user: customer });
    void reads.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "GET /api/auth/me" });
    announceSignInChange();
  };
}

export function useLogout() {
  const switchTo = useSwitchCustomer();
  return async (): Promise<void> => {
    try {
      await api("POST /api/auth/logout");
      switchTo(null);
      toast({ title: "Logged out", description: "You have been logged out successfully." });
    } catch {
      toast({ title: "Error", description: "Failed to logout. Please try again.", variant: "destructive" });
    }
  };
}
