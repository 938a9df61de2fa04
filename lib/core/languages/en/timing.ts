import type { TimingWords } from "../topics/timing";

const PERIOD = "(?:week(?:end)?|month|quarter|year|summer|winter|spring|autumn|fall)";
const MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december)";

export const timing: TimingWords = {
  now: [
    "now|right away|straight ?away|at once|immediately|instantly|asap|without delay|this (?:instant|minute)|today",
    "as (?:soon|quickly|fast) as (?:possible|you can)",
  ],
  notNowBefore: ["(?:from|for|by|later|until|till|up to|am|is|are|i'm|it's|we're)(?: right)?"],
  notNowAfter: ["that|and then|on(?! \\w)|'s"],
  vague: [
    "(?:nearer|closer)(?: to)? the \\w+|give it (?:an?|another|\\w+) (?:few |couple of )?(?:hour|day|week|month)s?|at some stage",
    "at (?:sunset|sunrise|dawn|dusk|bedtime|closing time)|(?<!by )(?:eod|cob|eow)|first thing",
    `later(?! (?:than|flight|one|date|time|departure))|eventually|some ?time|some ?day|one day|at some point|tonight|overnight`,
    `(?:next|(?:the )?(?:coming|following)) ${PERIOD}|(?:this|over the|at the|on the) weekend|this (?:afternoon|evening)`,
    `(?:at |towards |near )?(?:the )?(?:end|start|beginning|middle) of (?:the |this |next )?(?:${PERIOD}|day|${MONTH})`,
    `in (?:a (?:few|couple(?: of)?) \\w+|a (?:bit|while)|the (?:morning|afternoon|evening|new year)|(?:early |late |mid-?)?${MONTH})`,
    "after (?:lunch|dinner|breakfast|work|christmas|easter|pay ?day|(?:the|my) (?:weekend|holidays?|vacation|meeting|trip|call))",
    `(?:on|next) pay ?day|(?:every|each) (?:other )?(?:${PERIOD}|\\w*day|morning|evening|night)|tomorrow|on the \\d\\d?(?:st|nd|rd|th)`,
  ],
  ofTheThing: [
    "for|of|from|to|until|till|through|since|between|and|departing|departs|leaving|leaves|returning|arriving|dated|due|starting",
  ],
  things: [
    "flights?|trains?|trips?|meetings?|appointments?|events?|tables?|bookings?|reservations?|tickets?|e?mails?|messages?",
    "calls?|class(?:es)?|lessons?|sessions?|shifts?|delivery|one|option|departure|return|born|birth",
  ],
  scheduledFor: ["for(?: the)?"],
  describing: [
    "(?:that|which|who|where) (?:i|we|you|he|she|they|is|are|was|were|has|have|had|\\w+n't|\\w+ed|\\w+s)",
    "(?<=\\w )(?:i|we) (?:\\w+ed|bought|made|got|sent|paid|have|had)|scheduled|booked|placed|received",
    "(?:my|our|the|all) (?:\\S+ ){0,2}(?:flights?|meetings?|appointments?|events?|trips?) (?:with|from|to)",
  ],
  fillers: [
    "on|at|the|in|around|about|only|rather|better|is|would be|fine|good|works|please|then|make (?:it|that)|say|not (?:before|until)|after",
  ],
  asksWhen: ["(?:when|what time|which day|what day|what date) (?:should|shall|do you want|would you like)|now or"],
  fields: [
    "date|time|datetime|when|day|days|at|start|end|due|schedule|scheduled|delay|duration|deadline|period|cron|frequency",
    "seconds|minutes|hours|weeks|month|week|recurrence|interval|timestamp|checkin|checkout|departure|arrival",
  ],
};
