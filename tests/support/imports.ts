import { parse } from "csv-parse/sync";
import { ok } from "./visitor.ts";

export const SHOPIFY_FILE = `Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Qty,Variant Price,Image Src,Variant Weight Unit,Status
bpc,BPC-157,"<h2>Powder</h2>
<p>Purity &gt; 99% &amp; <a href=""/coa"">tested</a></p><script>alert(1)</script>
<ul><li>Dry</li><li>Dark</li></ul>",Recovery,true,Size,5 mg,'001,12.0,7,39.99,,kg,active
bpc,,,,,,10 mg,SHARED,0.0,-3,69.99,,kg,
bpc,,,,,,,,,,,second.png,,
tb,TB-500,<p>Powder</p>,Recovery,true,Title,Default Title,SHARED,,4,1299.00,,kg,draft
ghk,GHK-Cu,,Skin Research,false,Title,Default Title,,,2,25.50,,kg,active
kpv,KPV,,,true,Title,Default Title,,,1,ask us,,kg,active
`;

export const WOO_FILE = `ID,Type,SKU,Name,Published,Visibility in catalog,Description,Stock,Weight (lbs),Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
45,variation,bpc-5,BPC-157 - 5 mg,1,visible,,3,,18,20,,bpc,Size,5 mg
44,variable,bpc,BPC-157,1,visible,One\\nTwo,,.5,,,"Peptides > Recovery, Other",,Size,"5 mg, 10 mg"
46,variation,,BPC-157 - 10 mg,1,visible,,,1,,35,,id:44,Size,10 mg
50,variable,tb,TB-500,'-1,visible,,,,,,Recovery,,Size,2 mg
51,variation,tb-2,TB-500 - 2 mg,1,visible,,5,,,40,,tb,Size,2 mg
60,"simple, virtual",kpv,KPV,1,hidden,,,,,9.5,,,,
61,grouped,set,Set,1,visible,,,,,,,,,
62,external,far,Elsewhere,1,visible,,,,,11,,,,
63,variation,lost,Lost - 1 mg,1,visible,,,,,11,,gone,Size,1 mg
`;

export const sendFile = (shop, file, { kind = "products", query = "" } = {}) =>
  shop.admin.post(`/api/admin/${kind}/import${query}`, file, { "content-type": "text/csv" });

export const importFile = (shop, file, options?) => ok(sendFile(shop, file, options));
export const countsOf = ({ created, updated, unchanged, skipped }) => [created, updated, unchanged, skipped.length];
export const noticesOf = (report) => report.notices.map(({ message }) => message).join("\n");

export const productsOf = (shop) => ok(shop.admin.get("/api/admin/products?limit=500"));
export const exportOf = (shop, name) => ok(shop.admin.get(`/api/admin/exports/${name}.csv`));
export const rowsOf = (file) => parse(file, { columns: true, bom: true });

export const manyRows = (count, price = 1) =>
  `Name,Price,Stock\n${Array.from({ length: count }, (_, n) => `P${n},${price + n},${n + 1}\n`).join("")}`;
