import type { RouteConfigEntry } from "@react-router/dev/routes";
import routes from "../src/web/routes.ts";

export const NO_SUCH_PAGE = "/no-such-page";

const PARAMS: Record<string, string> = { id: "7", batchNumber: "OPENING-7" };

function addressesOf(entries: RouteConfigEntry[], parent = ""): string[] {
  return entries.flatMap(({ path, children }) => {
    const address = path ? `${parent}/${path}` : parent;
    return children ? addressesOf(children, address) : [address || "/"];
  });
}

/** An address for each route, and what is served beside the routes. */
export const PAGES = [
  ...addressesOf(routes).map((address) =>
    address.replace("/*", NO_SUCH_PAGE).replace(/:(\w+)\??/g, (_, name: string) => PARAMS[name] ?? "sample"),
  ),
  "/?search=vial",
  "/products?page=20",
  "/sitemap.xml",
  "/robots.txt",
  "/healthz",
];
