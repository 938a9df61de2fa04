import type { Client } from "@modelcontextprotocol/client";
import type { Tool } from "@modelcontextprotocol/server";
import type { ToolImport } from "@/lib/contract/tool";
import { messageOf } from "@/lib/sdk/client/request-error";
import { unlessAborted } from "@/lib/sdk/client/timers";
import type { GatewaySettings } from "./settings";
import { listUpstreamTools } from "./upstream/list-upstream-tools";

/** An upstream need not announce a change. */
const LIST_FRESH_MS = 30_000;
const WATCH_HELD_MS = 2_000;
const WATCH_SETTLED_MS = 60_000;

/** The upstream's tools, of which only those that the catalogue holds exactly are shown or called. */
export class AcceptedTools {
  private listing?: { tools: Promise<Map<string, Tool>>; at: number };
  private offered: Tool[] = [];
  private held: string[] = [];
  /** The catalogue's versions at the last proposal. Null: that proposal failed. */
  private catalogue: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly upstream: Client,
    private readonly settings: GatewaySettings,
    private readonly onChange: () => void,
  ) {}

  /** Lists and proposes anew. One at a time, so that an older answer never overwrites a newer one. */
  refresh(): Promise<Tool[]> {
    this.listing = undefined;
    const refreshed = this.queue.then(() => this.propose());
    this.queue = refreshed
      .catch((error: unknown) => {
        this.catalogue = null;
        if (!this.closed) this.settings.log(`The tools could not be checked: ${messageOf(error)}`);
      })
      .then(() => this.watch());
    return refreshed;
  }

  /** While Paraaf is away, what it last accepted is still listed, so that a call can say why it does not run. */
  async list(): Promise<Tool[]> {
    try {
      return await this.refresh();
    } catch (error) {
      if (this.offered.length === 0) throw error;
      return this.offered;
    }
  }

  /** The tool as it stands now, or why it may not be called. Asked for each call: an admin may just have decided. */
  async find(name: string, signal: AbortSignal): Promise<Tool | string> {
    const { client, provider } = this.settings;
    const tool = (await unlessAborted(this.upstreamTools(), signal)).get(name);
    if (!tool) return "The server has no tool of this name.";
    const { accepted, invalid } = await client.proposeTools(provider, [tool], { signal });
    if (accepted.includes(name)) return tool;
    if (invalid[0]) return `Paraaf cannot use this tool's definition: ${invalid[0].detail}`;
    return `This tool is held back: it is new or has changed, and an admin must accept it first at ${client.url}. Tell the user.`;
  }

  /** A tool can change while a person thinks. */
  async isUnchanged(tool: Tool): Promise<boolean> {
    return JSON.stringify((await this.upstreamTools()).get(tool.name)) === JSON.stringify(tool);
  }

  /** As the client was last shown it. */
  outputSchemaOf(name: string): Tool["outputSchema"] {
    return this.offered.find((tool) => tool.name === name)?.outputSchema;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private upstreamTools(): Promise<Map<string, Tool>> {
    if (!this.listing || Date.now() - this.listing.at > LIST_FRESH_MS) {
      this.listing = { tools: listUpstreamTools(this.upstream, this.settings.log), at: Date.now() };
      this.listing.tools.catch(() => (this.listing = undefined));
    }
    return this.listing.tools;
  }

  private async propose(): Promise<Tool[]> {
    const { client, provider } = this.settings;
    const tools = [...(await this.upstreamTools()).values()];
    this.catalogue = await this.catalogueVersions();
    const reply = await client.proposeTools(provider, tools, { complete: true });
    const offered = tools.filter(({ name }) => reply.accepted.includes(name));
    const held = tools.filter((tool) => !offered.includes(tool)).map(({ name }) => name);
    if (String(held) !== String(this.held)) this.report(reply);
    const hasChanged = JSON.stringify(offered) !== JSON.stringify(this.offered);
    this.offered = offered;
    this.held = held;
    if (hasChanged) this.onChange();
    return offered;
  }

  private report({ proposed, invalid }: ToolImport): void {
    const { client, log } = this.settings;
    if (proposed.length > 0) log(`Held back until an admin accepts them at ${client.url}: ${proposed.join(", ")}`);
    for (const { name, detail } of invalid) log(`The tool ${name} is left out: ${detail}`);
  }

  private async catalogueVersions(): Promise<string> {
    const own = (await this.settings.client.tools()).filter(({ provider }) => provider === this.settings.provider);
    return JSON.stringify(own.map(({ name, version }) => [name, version]));
  }

  /** It only reads until the catalogue changes: proposing on a timer would bring back what an admin dismissed. */
  private watch(): void {
    clearTimeout(this.timer);
    if (this.closed) return;
    const look = async (): Promise<void> => {
      if ((await this.catalogueVersions()) === this.catalogue) this.watch();
      else await this.refresh();
    };
    const isSettled = this.catalogue !== null && this.held.length === 0;
    this.timer = setTimeout(() => look().catch(() => this.watch()), isSettled ? WATCH_SETTLED_MS : WATCH_HELD_MS);
  }
}
