import { Misuse } from "../lib/errors.ts";

export interface NetworkOptions {
  readonly port?: number;
  readonly listen?: string;
  readonly publicUrl?: string;
}

/** Nothing listens unless it is asked to, so these options alone are a slip. */
export function refuseNetworkOptions(
  { port, listen, publicUrl }: NetworkOptions,
  wayOut: string,
): void {
  if ((port ?? listen ?? publicUrl) !== undefined)
    throw new Misuse(`--port, --listen and --public-url are for play over a network. ${wayOut}`);
}
