const REASONING = ["reasoning", "thinking", "redacted_thinking", "redacted-reasoning", "refusal"];
const SUMMARIES = ["compaction", "injected"];
const ATTACHMENTS = [
  ...["text", "text-plain", "document", "file", "input_file", "fileData", "inlineData", "container_upload"],
  ...["image", "image_url", "input_image", "audio", "input_audio", "video", "binary", "blob", "raw", "data"],
  ...["uri", "url", "resource", "resource_link", "search_result", "searchResult", "stderr"],
];
const BOOKKEEPING = ["activity", "cachePoint", "step-start", "item_reference", "remove", "mcp_list_tools"];
const KINDS = new Set([...REASONING, ...SUMMARIES, ...ATTACHMENTS, ...BOOKKEEPING]);

/** Approvals of other systems, the AI SDK's own parts, and what a provider searched or made for itself. */
const FAMILIES =
  /^(?:tool-approval-|mcp_approval_|data-|source-|file-|image-|reasoning-|(?:web|file|tool)_search_|web_fetch_|computer_|image_generation_)/;

/** Whether a block that is no source is meant to be none. Any other was not understood, and may hide one. */
export function isKnownKind(label: string): boolean {
  return KINDS.has(label) || FAMILIES.test(label);
}
