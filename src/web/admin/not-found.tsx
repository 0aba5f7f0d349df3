import { SearchX } from "lucide-react";
import { data } from "react-router";
import { DeadEnd } from "./dead-end.tsx";

export const loader = () => data(null, { status: 404 });

export default function NotFoundPage() {
  return (
    <DeadEnd
      heading="Page not found"
      icon={<SearchX size={22} aria-hidden />}
      title="The admin has no page at this address"
    />
  );
}
