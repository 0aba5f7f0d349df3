import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { DeadEnd } from "./dead-end.tsx";
import { DESTINATIONS } from "./navigation.ts";
import { useStaff } from "./use-staff.ts";

const PAGES = [...DESTINATIONS, { to: "/demo", label: "Demo", role: "manager" as const }];

/** Says plainly that a page is not for this role, in place of a page of refused reads. */
export function RoleGate({ children }: { children: ReactNode }) {
  const { staff, may } = useStaff();
  const path = `${useLocation().pathname.toLowerCase()}/`;
  const closed = PAGES.find(({ to, role }) => path.startsWith(`${to}/`) && !may(role));
  if (!closed) return children;
  return (
    <DeadEnd
      heading={closed.label}
      icon={<Lock size={22} aria-hidden />}
      title={`This page needs the ${closed.role} role`}
      hint={`You are signed in with the ${staff?.role} role. An owner can change it under Staff.`}
    />
  );
}
