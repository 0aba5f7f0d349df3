import type { NodemailerError } from "nodemailer";
import { SECOND } from "#domain/duration.ts";
import { type Mailer, PermanentFailure } from "#shop/ports.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Only a refusal of this recipient or this content is final. A bad login or sender can be mended, so mail waits. */
function isFinal({ code, command, responseCode = 0 }: NodemailerError): boolean {
  if (code === "EENVELOPE" && command === "API") return true;
  // 530 asks for a login or for TLS, whichever command it answers.
  return responseCode >= 500 && responseCode !== 530 && (command === "RCPT TO" || command === "DATA");
}

function transportOptions(url: string) {
  const { hostname, port, username } = new URL(url);
  const isLocal = LOOPBACK.test(hostname);
  return {
    url,
    pool: true,
    // Twice what the bulk lane runs at once, so that a campaign never takes them all.
    maxConnections: 8,
    // The outbox does the retrying.
    maxRequeues: 0,
    idleTimeout: 10 * SECOND,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 60 * SECOND,
    // A password never crosses a network in the clear. A relay on this machine rarely has a signed certificate.
    ...(isLocal
      ? { tls: { rejectUnauthorized: false } }
      : { requireTLS: username !== "" || ["", "587"].includes(port) }),
  } as const;
}

/** Sends through the server at `url`. With a `sender` address of its own, replies still go to the shop's. */
export function smtpMailer(url: string, sender?: string): Mailer {
  const connect = async () => (await import("nodemailer")).createTransport(transportOptions(url));
  let connecting: ReturnType<typeof connect> | undefined;
  const transport = () => {
    connecting ??= connect();
    return connecting;
  };
  return {
    id: "smtp",
    async send({ to, ...mail }, from) {
      const addresses = {
        from: { name: from.name, address: sender ?? from.address },
        replyTo: sender ? from : undefined,
        // As an object, so that it is never read as a list. With one recipient a refusal is never partial.
        to: { name: "", address: to },
      };
      try {
        await (await transport()).sendMail({ ...mail, ...addresses });
      } catch (error) {
        const failure = error as NodemailerError;
        throw isFinal(failure) ? new PermanentFailure(failure.message) : failure;
      }
    },
    async check() {
      await (await transport()).verify();
    },
    close: async () => (await connecting)?.close(),
  };
}
