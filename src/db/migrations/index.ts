import { system } from "./001-system.ts";
import { sandbox } from "./002-sandbox.ts";
import { staff } from "./003-staff.ts";
import { accounts } from "./004-accounts.ts";
import { catalog } from "./005-catalog.ts";
import { sales } from "./006-sales.ts";
import { contact } from "./007-contact.ts";
import { payments } from "./008-payments.ts";
import { loyalty } from "./009-loyalty.ts";
import { recalls } from "./010-recalls.ts";
import { customers } from "./011-customers.ts";
import { money } from "./012-money.ts";
import { shipping } from "./013-shipping.ts";
import { outreach } from "./014-outreach.ts";
import { analytics } from "./015-analytics.ts";
import { imports } from "./016-imports.ts";
import { importBatches } from "./017-import-batches.ts";
import { narrowReads } from "./018-narrow-reads.ts";
import type { Migration } from "./types.ts";

/** Applied in order of name. A released migration never changes. */
export const migrations: Record<string, Migration> = {
  "001-system": system,
  "002-sandbox": sandbox,
  "003-staff": staff,
  "004-accounts": accounts,
  "005-catalog": catalog,
  "006-sales": sales,
  "007-contact": contact,
  "008-payments": payments,
  "009-loyalty": loyalty,
  "010-recalls": recalls,
  "011-customers": customers,
  "012-money": money,
  "013-shipping": shipping,
  "014-outreach": outreach,
  "015-analytics": analytics,
  "016-imports": imports,
  "017-import-batches": importBatches,
  "018-narrow-reads": narrowReads,
};
