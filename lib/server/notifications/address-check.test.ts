// These call the check alone, with a made-up resolver. No socket is opened and no name is looked up.
import { isIP } from "node:net";
import { expect, test } from "vitest";
import { checkedHost, refusalOf } from "./address-check";

test.each([
  "169.254.0.1",
  "169.254.255.255",
  "fe80::1",
  "FEBF::1",
  "fe80::1%eth0",
  "[fe80::1]",
  "::ffff:169.254.7.7",
  "::ffff:a9fe:707",
  "0:0:0:0:0:ffff:a9fe:707",
  "::169.254.7.7",
  "64:ff9b::169.254.7.7",
  "2002:a9fe:707::1",
  "fd00:ec2::254",
])("%s is refused", (host) => {
  expect(refusalOf(host)).toMatch(/link-local or metadata/);
  expect(() => checkedHost(host)).toThrow(/link-local or metadata/);
});

test.each(["0xa9fe0707", "2851997447", "0251.0376.7.7", "169.254.1799", "169.254.7.7.", "[::ffff:169.254.7.7]"])(
  "%s is refused as the host of a URL",
  (host) => expect(refusalOf(new URL(`http://${host}/`).hostname)).not.toBeNull(),
);

test.each(["127.0.0.1", "::1", "10.1.2.3", "169.253.255.255", "169.255.0.0", "::ffff:10.1.2.3", "hooks.example.com"])(
  "%s passes",
  (host) => expect(refusalOf(host)).toBeNull(),
);

function lookUp(addresses: string[], all: boolean) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const { host, lookup } = checkedHost("hooks.example.com", (_name, _options, done) => done(null, found));
  return new Promise((resolve, reject) =>
    lookup(host, { all }, (error, ...rest) => (error ? reject(error) : resolve(rest))),
  );
}

test.each([[["169.254.7.7"]], [["192.0.2.1", "fe80::1"]], [["::ffff:169.254.7.7"]]])(
  "a name that resolves to %j is refused",
  async (addresses) => {
    for (const all of [true, false]) await expect(lookUp(addresses, all)).rejects.toThrow(/link-local/);
  },
);

test("the socket is handed the addresses that were checked, in the form that it asks for", async () => {
  expect(await lookUp(["192.0.2.1"], true)).toEqual([[{ address: "192.0.2.1", family: 4 }]]);
  expect(await lookUp(["2001:db8::1", "192.0.2.1"], false)).toEqual(["2001:db8::1", 6]);
});
