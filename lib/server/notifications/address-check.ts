import { lookup, type LookupAddress, type LookupOptions } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";

/** A cloud's metadata service hands out the machine's credentials. Private addresses are fine: agents live there. */
const REFUSED = new BlockList();
// A BlockList also applies its IPv4 rules to the IPv4-mapped form.
REFUSED.addSubnet("169.254.0.0", 16);
REFUSED.addSubnet("fe80::", 10, "ipv6");
// The IPv4 range again: IPv4-compatible, translated, through NAT64, and through 6to4.
REFUSED.addSubnet("::a9fe:0", 112, "ipv6");
REFUSED.addSubnet("::ffff:0:a9fe:0", 112, "ipv6");
REFUSED.addSubnet("64:ff9b::a9fe:0", 112, "ipv6");
REFUSED.addSubnet("2002:a9fe::", 32, "ipv6");
// Metadata services outside the link-local ranges.
REFUSED.addAddress("fd00:ec2::254", "ipv6");
REFUSED.addAddress("100.100.100.200");

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

/** Why nothing may be sent to this host, or null. A name passes here, and is checked when it is resolved. */
export function refusalOf(host: string): string | null {
  const [address = ""] = withoutBrackets(host).split("%");
  const family = isIP(address);
  if (family === 0 || !REFUSED.check(address, family === 4 ? "ipv4" : "ipv6")) return null;
  return `${address} is a link-local or metadata address, to which Paraaf sends nothing.`;
}

type Resolve = (
  host: string,
  options: LookupOptions & { all: true },
  done: (error: NodeJS.ErrnoException | null, addresses: LookupAddress[]) => void,
) => void;

/**
 * The options for a connection to `host`. The socket gets the very addresses that were checked, so a name cannot
 * pass with one address and connect with another. Node looks no IP address up, so that is checked here and now.
 */
export function checkedHost(host: string, resolve: Resolve = lookup): { host: string; lookup: LookupFunction } {
  const refusal = refusalOf(host);
  if (refusal) throw new Error(refusal);
  return {
    host: withoutBrackets(host),
    lookup: (name, options, done) =>
      resolve(name, { ...options, all: true }, (error, addresses) => {
        if (error) return done(error, []);
        const refused = addresses.map(({ address }) => refusalOf(address)).find(Boolean);
        if (refused) return done(new Error(refused), []);
        if (options.all) return done(null, addresses);
        done(null, addresses[0]?.address ?? "", addresses[0]?.family);
      }),
  };
}
