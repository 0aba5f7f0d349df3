import { AbortedTransactionError, CompiledQuery, type DatabaseConnection, type QueryResult } from "kysely";
import type { PoolClient } from "pg";
import type { Statement } from "#db/pipeline.ts";
import { nameOf } from "./prepared.ts";

/** One borrowed connection. It keeps back the statements that can wait, and sends them with the next that cannot. */
export class Session implements DatabaseConnection {
  #keptBack: { statement: Statement; result: { rows: unknown[] } }[] = [];
  #isBroken = false;

  constructor(private readonly client: PoolClient) {}

  async executeQuery<Row>(statement: Statement): Promise<QueryResult<Row>> {
    if (statement.canWait) {
      const result = { rows: [] };
      this.#keptBack.push({ statement, result });
      return result;
    }
    const { rows, rowCount } = await this.#sendWithKeptBack(statement);
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error("Read large tables in batches instead");
  }

  async commit(): Promise<void> {
    const { command } = await this.#sendWithKeptBack(CompiledQuery.raw("commit"));
    // PostgreSQL's answer when an earlier statement failed.
    if (command === "ROLLBACK") throw new AbortedTransactionError();
  }

  async rollBack(): Promise<void> {
    this.#keptBack = [];
    this.#isBroken = true;
    await this.client.query("rollback");
    this.#isBroken = false;
  }

  release(): void {
    this.client.release(this.#isBroken);
  }

  async #sendWithKeptBack(last: Statement) {
    const { stream } = this.client.connection;
    stream.cork();
    const earlier = this.#keptBack.splice(0).map(async ({ statement, result }) => {
      result.rows = (await this.#send(statement)).rows;
    });
    const answer = this.#send(last);
    stream.uncork();
    // The first to fail is the cause: those after it only say that the transaction is aborted.
    const failure = (await Promise.allSettled([...earlier, answer])).find(({ status }) => status === "rejected");
    if (failure?.status === "rejected") throw failure.reason;
    return answer;
  }

  #send({ sql: text, parameters }: Statement) {
    return this.client.query({ text, values: [...parameters], name: parameters.length > 0 ? nameOf(text) : undefined });
  }
}
