import type { Series, SeriesNames } from "../topics/series";

export const series: Series = {
  colour: [
    "red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|grey|gray|beige|navy|amber|teal",
    "turquoise|silver|gold|cream|burgundy|olive|charcoal",
  ],
  size: ["small|medium|large|extra large|regular|tall|mini|xs|xl|xxl|single|double|twin|queen|king"],
  level: ["lowest|low|medium|normal|high|highest|urgent|critical|blocker|major|minor|trivial|moderate|severe"],
  status: [
    "open|closed|resolved|pending|blocked|in progress|in review|on hold|todo|to do|backlog|done|draft",
    "published|archived|active|inactive|paused|approved|rejected|waiting|completed",
  ],
  access: [
    "owner|admin|administrator|maintainer|moderator|editor|writer|contributor|commenter|viewer|reader|member",
    "guest|developer|manager|read-only",
  ],
  visibility: ["public|private|internal|unlisted|confidential"],
  tier: [
    "free|basic|starter|standard|plus|pro|premium|business|enterprise|economy|first class|bronze|silver|gold",
    "platinum|express|overnight",
  ],
  frequency: ["hourly|daily|weekly|fortnightly|monthly|quarterly|yearly|annual|annually"],
  environment: [
    "production|prod|live|staging|stage|preprod|preview|canary|sandbox|qa|uat|test|testing|dev|development",
    "demo|acceptance",
  ],
  branch: ["main|master|develop|dev|trunk"],
  room: [
    "kitchen|living room|lounge|dining room|bedroom|bathroom|hall|hallway|study|office|garage|garden|attic",
    "basement|nursery|porch|patio|guest room|boardroom|library|lobby",
  ],
  seat: ["window|aisle|middle"],
  department: [
    "sales|billing|support|marketing|finance|accounting|legal|engineering|design|operations|security|hr",
    "purchasing|logistics",
  ],
  issue: ["bug|feature|enhancement|question|documentation|duplicate|regression|incident|chore|wontfix"],
  expense: ["meals|lodging|travel|transport|fuel|groceries|utilities|entertainment|software|hardware|supplies"],
  mailbox: ["inbox|archive|spam|junk|trash|drafts|promotions|receipts|newsletters"],
  account: ["checking|current account|savings|credit card|debit card|cash|paypal|brokerage"],
  language: ["english|dutch|german|french|spanish|italian|portuguese|polish|turkish|arabic|chinese|japanese"],
  material: ["granite|oak|pine|walnut|wood|steel|aluminium|brass|glass|marble|leather|cotton|wool|linen|silk|plastic"],
  trade: ["plumber|electrician|carpenter|painter|roofer|locksmith|cleaner|gardener|mechanic|plasterer"],
  pastime: ["yoga|pilates|swimming|tennis|football|boxing|dance|piano|guitar|violin|cello|flute|drums|singing"],
  flavour: ["vanilla|chocolate|strawberry|raspberry|lemon|caramel|coffee|mint|pistachio|hazelnut|mango"],
};

export const seriesNames: SeriesNames = {
  colour: ["colou?r"],
  size: ["size"],
  level: ["level|priority|severity|urgency"],
  status: ["status|state|stage"],
  access: ["access|role|permission"],
  visibility: ["visibility|privacy"],
  tier: ["tier|plan|class"],
  frequency: ["frequency|interval|recurrence|cycle"],
  environment: ["environment|env"],
  branch: ["branch"],
  room: ["room"],
  seat: ["seat"],
  department: ["department|team"],
  issue: ["label"],
  expense: ["category"],
  mailbox: ["mailbox|folder"],
  account: ["account"],
  language: ["language|lang"],
  material: ["material"],
  trade: ["trade|profession"],
  pastime: ["activity|sport|instrument"],
  flavour: ["flavou?r"],
};
