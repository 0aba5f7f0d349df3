import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/domain/duration.ts";
import {
  mailedTokens,
  NEW_PASSWORD,
  newCustomer,
  orderIdsOf,
  PASSWORD,
  pointsOf,
  registration,
  resetToken,
  signedIn,
  verify,
} from "../../support/accounts.ts";
import { units } from "../../support/buyer.ts";
import { contentsOf } from "../../support/contents.ts";
import { reply, startMailServer } from "../../support/mail.ts";
import { openShop } from "../../support/shop.ts";
import { ok, statusOf } from "../../support/visitor.ts";

const refusalOf = async (answer) => [(await answer).status, (await answer).body.message];
const login = (visitor, email, password = PASSWORD) => visitor.post("/api/auth/login", { email, password });
const reset = (visitor, token, newPassword = NEW_PASSWORD) =>
  visitor.post("/api/auth/reset-password", { token, newPassword });

test("either shape of registration signs in, and the address is trimmed and lower-cased", async () => {
  const shop = await openShop();
  const [page, checkout] = [shop.visitor(), shop.visitor()];
  expect(await statusOf(page.get("/api/auth/me"))).toBe(401);
  await ok(
    page.post(
      "/api/auth/register",
      registration(" One@Example.com ", { phone: "303 555 0100", confirmPassword: PASSWORD }),
    ),
  );
  await ok(
    checkout.post("/api/auth/register", { email: "two@example.com", name: " Test  van Buyer", password: PASSWORD }),
  );

  expect((await ok(page.get("/api/auth/me"))).user).toEqual({
    id: 1,
    email: "one@example.com",
    emailVerified: false,
    pendingEmail: null,
    firstName: "Test",
    lastName: "Buyer",
    phone: "303 555 0100",
    createdAt: expect.any(String),
  });
  expect((await ok(checkout.get("/api/auth/me"))).user).toMatchObject({ firstName: "Test", lastName: "van Buyer" });
  await ok(login(shop.visitor(), "ONE@example.com"));
});

test("each form's password rule is applied in its own words", async () => {
  const shop = await openShop();
  const email = "a@example.com";
  const cases = [
    ["register", registration(email, { password: "Short" }), "Password must be at least 8 characters long"],
    [
      "register",
      registration(email, { password: "lower case" }),
      "Password must contain at least one uppercase letter",
    ],
    ["register", registration(email, { confirmPassword: "Other one" }), "Passwords don't match"],
    ["register", registration(email, { password: "A".repeat(201) }), "Password must be at most 200 characters"],
    ["register", registration(email, { firstName: " " }), "First name is required"],
    [
      "register",
      { email, name: "A", password: "lower case" },
      "Password must be at least 8 characters with one uppercase letter",
    ],
    ["login", { email, password: "12345" }, "Password must be at least 6 characters"],
    ["forgot-password", { email: "nobody" }, "Please enter a valid email address"],
    ["reset-password", { token: "t", newPassword: "Aa1" }, "Password must be at least 8 characters"],
    [
      "reset-password",
      { token: "t", newPassword: "lower case 1" },
      "Password must contain at least one uppercase letter",
    ],
    [
      "reset-password",
      { token: "t", newPassword: "UPPER CASE 1" },
      "Password must contain at least one lowercase letter",
    ],
    ["reset-password", { token: "t", newPassword: "No number" }, "Password must contain at least one number"],
    ["reset-password", { newPassword: NEW_PASSWORD }, "Invalid reset link"],
  ];
  for (const [call, body, message] of cases)
    expect(await refusalOf(shop.visitor().post(`/api/auth/${call}`, body))).toEqual([400, message]);
});

test("registering a taken address changes nothing, also when two arrive together", async () => {
  const shop = await openShop();
  const both = [PASSWORD, NEW_PASSWORD].map((password) =>
    statusOf(shop.visitor().post("/api/auth/register", registration("a@example.com", { password }))),
  );
  expect((await Promise.all(both)).sort()).toEqual([200, 409]);
  const before = (await contentsOf(shop.db)).users;
  const late = shop.visitor();
  expect(
    await statusOf(late.post("/api/auth/register", { email: "a@example.com", name: "X", password: "Third one" })),
  ).toBe(409);
  expect((await contentsOf(shop.db)).users).toEqual(before);
  expect(await statusOf(late.get("/api/auth/me"))).toBe(401);
});

test("login and forgot-password answer alike for known and unknown addresses", async () => {
  const shop = await openShop();
  const { email } = await newCustomer(shop);
  for (const call of ["login", "forgot-password"]) {
    const [known, unknown] = await Promise.all(
      [email, "nobody@example.com"].map((email) =>
        shop.visitor().post(`/api/auth/${call}`, { email, password: "Wrong one" }),
      ),
    );
    expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
  }
  expect(await shop.mailTo("nobody@example.com")).toEqual([]);
});

test("no table holds a password, a sign-in token or a mailed link", async () => {
  const server = await startMailServer();
  const shop = await openShop({ SMTP_URL: server.url });
  const customer = await newCustomer(shop);
  await ok(customer.post("/api/auth/forgot-password", { email: customer.email }));
  server.script.data = () => reply(451, "Try again later");
  await shop.runJobs();
  expect(JSON.stringify(await contentsOf(shop.db))).not.toMatch(/reset-password\/|verify-email\//);

  server.script.data = undefined;
  await shop.advance(MINUTE);
  await shop.runJobs();
  const tokens = server.received.map(
    ({ raw }) => /(?:reset-password|verify-email)\/([\w-]{32})/.exec(raw.replaceAll("=\r\n", ""))[1],
  );
  expect(tokens).toHaveLength(2);
  const stored = JSON.stringify(await contentsOf(shop.db));
  for (const secret of [...tokens, PASSWORD, customer.cookies.get("lotline_customer")])
    expect(stored).not.toContain(secret);
  expect(stored).toContain("$argon2id$");
});

test("a reset link works once, and signs the other browsers out", async () => {
  const shop = await openShop();
  const old = await newCustomer(shop);
  const earlier = await resetToken(shop, old.email);
  const token = await resetToken(shop, old.email);
  const browsers = [shop.visitor(), shop.visitor()];
  const statuses = await Promise.all(browsers.map((browser) => statusOf(reset(browser, token))));

  expect(statuses.toSorted()).toEqual([200, 400]);
  expect((await ok(browsers[statuses.indexOf(200)].get("/api/auth/me"))).user.emailVerified).toBe(true);
  expect(await statusOf(old.get("/api/auth/me"))).toBe(401);
  expect(await refusalOf(reset(old, earlier))).toEqual([
    400,
    "Failed to reset password. The link may be expired or invalid.",
  ]);
  expect(await statusOf(login(old, old.email))).toBe(401);
  await ok(login(old, old.email, NEW_PASSWORD));
});

test("a reset link lasts 2 hours, and a verification link resets nothing", async () => {
  const shop = await openShop();
  const { email } = await newCustomer(shop);
  const first = await resetToken(shop, email);
  await shop.advance(10 * MINUTE);
  const second = await resetToken(shop, email);
  await shop.advance(2 * HOUR - 10 * MINUTE);
  expect(await statusOf(reset(shop.visitor(), first))).toBe(400);
  expect(await statusOf(reset(shop.visitor(), (await mailedTokens(shop, email, "verify-email"))[0]))).toBe(400);
  await ok(reset(shop.visitor(), second));
});

async function throttledShop() {
  const shop = await openShop({ RATE_LIMITS: "on", TRUST_PROXY: "127.0.0.1" });
  return { shop, from: (host) => shop.visitor({ "x-forwarded-for": `192.0.2.${host}` }), ...(await newCustomer(shop)) };
}

test("ten failed logins from one address bring 429, also when they arrive at once", async () => {
  const { shop, from, email } = await throttledShop();
  const statuses = await Promise.all(Array.from({ length: 14 }, () => statusOf(login(from(1), email, "Wrong one"))));
  expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  await ok(login(from(2), email));
  await shop.advance(MINUTE);
  await ok(login(from(1), email));
});

test("failures from many addresses slow further guesses at an account, but its owner still gets in", async () => {
  const { from, email } = await throttledShop();
  for (let guess = 0; guess < 20; guess++) expect(await statusOf(login(from(guess % 4), email, "Wrong one"))).toBe(401);
  const statuses = [];
  for (let guess = 0; guess < 3; guess++) statuses.push(await statusOf(login(from(50), email, "Wrong one")));
  expect(statuses).toEqual([401, 401, 429]);
  await ok(login(from(99), email));
});

test("a stranger cannot flood a mailbox with reset links, nor spoil the ones that were sent", async () => {
  const { shop, from, email } = await throttledShop();
  for (let host = 0; host < 8; host++) await ok(from(host).post("/api/auth/forgot-password", { email }));
  const tokens = await mailedTokens(shop, email, "reset-password");
  expect(tokens).toHaveLength(5);
  await ok(reset(from(99), tokens.at(-1)));
});

test("an imported customer gets in only through their mailbox, and keeps their details", async () => {
  const shop = await openShop();
  const email = "imported@example.com";
  const row = { email, firstName: "Imported", lastName: "Buyer", phone: "303 555 0100", createdAt: 1, updatedAt: 1 };
  await shop.db.insertInto("users").values(row).execute();
  const browser = shop.visitor();
  expect(await statusOf(browser.post("/api/auth/register", registration(email)))).toBe(409);
  expect(await statusOf(login(browser, email))).toBe(401);
  const [token] = await mailedTokens(shop, email, "reset-password");
  expect(await ok(reset(browser, token))).toMatchObject({
    firstName: "Imported",
    phone: row.phone,
    emailVerified: true,
  });
});

test("changing the password needs the old one, keeps this browser and signs the others out", async () => {
  const shop = await openShop();
  const customer = await newCustomer(shop);
  const other = await signedIn(shop, customer.email);
  const change = (currentPassword) =>
    customer.post("/api/account/password", { currentPassword, newPassword: NEW_PASSWORD });
  expect(await refusalOf(change("Wrong one"))).toEqual([400, "Incorrect password"]);
  await ok(change(PASSWORD));

  expect(await statusOf(other.get("/api/auth/me"))).toBe(401);
  const profile = { firstName: "New", lastName: "Name", phone: "" };
  expect(await ok(customer.put("/api/account/profile", profile))).toMatchObject({ ...profile, phone: null });
  expect((await shop.mailTo(customer.email)).map((mail) => mail.subject)).toContain("Your password was changed");
  await signedIn(shop, customer.email, NEW_PASSWORD);
});

test("a new email address takes over once it is verified, with the points, and the old one is told", async () => {
  const shop = await openShop();
  const customer = await newCustomer(shop);
  await verify(shop, customer);
  const order = await customer.buy(units(await shop.addProduct({ price: 100 })));
  const oldLink = await resetToken(shop, customer.email);
  const email = "new@example.com";
  expect(await statusOf(customer.post("/api/account/email", { email, currentPassword: "Wrong one" }))).toBe(400);
  const asked = await ok(customer.post("/api/account/email", { email, currentPassword: PASSWORD }));
  expect(asked).toMatchObject({ email: customer.email, pendingEmail: email });
  expect(await statusOf(login(shop.visitor(), email))).toBe(401);

  expect(await verify(shop, customer, email)).toMatchObject({ email, pendingEmail: null });
  const moved = await signedIn(shop, email);
  expect([await pointsOf(moved), await orderIdsOf(moved)]).toEqual([5, [order.id]]);
  expect((await shop.mailTo(customer.email))[0].subject).toBe("Your email address was changed");
  expect(await statusOf(reset(shop.visitor(), oldLink))).toBe(400);
});

test("an address that another account has cannot be taken, and a change can be called off", async () => {
  const shop = await openShop();
  const [customer, other] = [await newCustomer(shop), await newCustomer(shop)];
  await shop.runJobs();
  await ok(customer.post("/api/account/email", { email: other.email, currentPassword: PASSWORD }));
  const [token] = await mailedTokens(shop, other.email, "verify-email");
  expect(await statusOf(customer.post("/api/auth/verify-email", { token }))).toBe(409);
  await ok(customer.delete("/api/account/email"));
  expect(await statusOf(customer.post("/api/auth/verify-email", { token }))).toBe(400);
});
