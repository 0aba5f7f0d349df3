import { type Address, parseState } from "#domain/address.ts";
import { emailAddress } from "#domain/email-address.ts";
import type { ImportedAccount } from "#shop/accounts/imported.ts";
import { invalid, parseZipCell, quoted, readFlag, withinLength, withoutApostrophe, wordOf } from "#shop/csv/cells.ts";
import { firstOf, type TableRow } from "#shop/csv/read.ts";
import type { Report } from "#shop/imports/report.ts";

const MAX_PHONE_LENGTH = 20;
const EMAIL_ADDRESS = emailAddress();
const EMAIL = ["email", "emailaddress"];
const CONSENT = ["acceptsemailmarketing", "acceptsmarketing"];

export const isCustomerHeader = (keys: string[]): boolean => keys.some((key) => EMAIL.includes(key));

export interface FileCustomer {
  row: number;
  details: ImportedAccount;
  /** Our export says no for a guest. */
  wantsAccount: boolean;
  /** "no" may mean that they were never asked; "unsubscribed" that they refused. */
  consent?: "yes" | "no" | "unsubscribed";
}

export function readCustomer({ row, cells }: TableRow, report: Report): FileCustomer {
  const email = firstOf(cells, ...EMAIL).toLowerCase();
  if (!email) throw invalid("It has no email address.");
  if (!EMAIL_ADDRESS.safeParse(email).success) throw invalid(`${quoted(email)} is not an email address.`);
  const phone = withoutApostrophe(firstOf(cells, "phone", "defaultaddressphone"));
  const isMangled = phone.length > MAX_PHONE_LENGTH || /\de\+\d/i.test(phone);
  if (isMangled)
    report.notice(row, "A phone number is left out if it is too long, or a spreadsheet rounded it (1.3E+10).");
  return {
    row,
    details: {
      email,
      firstName: withinLength(firstOf(cells, "firstname", "name"), 100, "The first name"),
      lastName: withinLength(firstOf(cells, "lastname"), 100, "The last name"),
      phone: isMangled ? null : phone || null,
      address: readAddress(cells, (message) => report.notice(row, message)),
    },
    wantsAccount: readFlag(cells.hasaccount, "whether they have an account") ?? true,
    consent: readConsent(firstOf(cells, ...CONSENT)),
  };
}

function readConsent(cell: string): FileCustomer["consent"] {
  if (cell === "") return undefined;
  if (/^unsubscribed$/i.test(cell)) return "unsubscribed";
  if (/^(not[ _]subscribed|pending)$/i.test(cell)) return "no";
  return /^subscribed$/i.test(cell) || readFlag(cell, "whether they accept marketing") ? "yes" : "no";
}

function readAddress(cells: TableRow["cells"], notice: (message: string) => void): Address | undefined {
  // Older exports have no "Default Address" before these.
  const part = (...keys: string[]) => firstOf(cells, ...keys.flatMap((key) => [`defaultaddress${key}`, key]));
  const [address, address2, city] = [part("address1", "address"), part("address2"), part("city")];
  if (!address) return undefined;
  const country = wordOf(part("countrycode", "country"));
  const state = parseState(wordOf(part("provincecode", "province", "state")) || country);
  const zipCode = parseZipCell(part("zip", "zipcode"));
  const fits = address.length <= 200 && address2.length <= 200 && city.length <= 100;
  if (!/^(US|USA|United States|PR|GU|VI|AS|MP)?$/i.test(country)) notice("An address outside the US is left out.");
  else if (city && state && zipCode && fits) return { address, address2, city, state, zipCode };
  else notice("An address is left out if it lacks a city, a US state or a ZIP code, or is too long.");
  return undefined;
}
