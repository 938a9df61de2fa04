import type { ActionWords } from "../topics/actions";

const NEWS =
  "(?:confirmation|summary|receipt|details|overview|breakdown|status|update|copy|list|quote|options|information)";

export const actions: ActionWords = {
  kinds: {
    look: {
      verbs: [
        "show|check(?! (?:me |us )?(?:in|out))|find|search|list|look|lookup|see|know|view|read|fetch|retrieve|track|pull up",
        "explain|describe|clarify|confirm|verify|compare|review|calculate|estimate|count|understand|ask about|talk about",
        "tell (?:me|us)|let (?:me|us) know|keep me|advise|discuss|inquire|enquire|investigate|summari[sz]e|learn|query",
        `(?:send|give|get|e?mail|share|provide)(?: me| us)? (?:\\S+ ){0,3}${NEWS}(?! to (?!me|my|the email))|help with`,
      ],
      related: ["information|info|help with|assistance|advice|question|status"],
    },
    cancel: {
      verbs: [
        "cancel|call off|scrap|void|revoke|annul|terminate|end|stop|halt|abort|unsubscribe|close|decline|kill|axe",
        "discontinue|deactivate|disable|suspend|block|freeze|unbook|get (?:me|us) off|opt (?:me )?out",
      ],
      related: [
        "cancel(?:s|l?ed|l?ing|l?ations?)|called off|voided|revoked|terminat(?:es|ed|ion)|stopped|closed|blocked|frozen",
      ],
    },
    remove: {
      verbs: [
        "delete|remove|erase|wipe|clear|clean(?: up| out)|drop|discard|purge|trash|bin|get rid of|destroy|archive|rm",
        "throw (?:\\S+ )?(?:away|out)|take (?:\\S+ ){0,3}(?:off|out|down)|unlink|uninstall|empty|nuke|zap|prune",
      ],
      related: ["delet(?:es|ed|ing|ion)|remov(?:es|ed|ing|al)|eras(?:es|ed|ing)|wiped|cleared|archived|gone|can go"],
    },
    refund: {
      verbs: ["refund|reimburse|return|compensate|credit(?! card)|(?:send|give|pay|take) (?:\\S+ ){0,4}back"],
      related: ["refund(?:s|ed|ing)|return(?:s|ed|ing)|reimburse(?:d|ment)|compensation|money back"],
    },
    pay: {
      verbs: ["pay|transfer|wire|settle|remit|charge|deposit|withdraw|top up|donate|tip|fund"],
      related: [
        "pa(?:ys|id|ying)|pay(?:ment|out)s?(?! (?:method|id|detail))|transfer(?:s|red|ring)|wired|settled|money|funds",
      ],
    },
    send: {
      verbs: [
        "send|e-?mail|mail|forward|reply|respond|answer|message|text|tell|notify|inform|invite|share|post|publish|tweet",
        "ping|contact|call|ask|write|give|comment|let \\S+ know|resend|dm|shoot|fire off|ship|pass (?:\\S+ ){0,3}(?:on|along)",
      ],
      related: [
        "sen(?:ds|t|ding)|(?:e-?mail|forward|post|publish)(?:s|ed|ing)|repl(?:ies|ied)|notified|invit(?:ed|ation)|shared",
      ],
    },
    change: {
      verbs: [
        "change|update|modify|edit|set|move|rename|reschedule|rebook|switch|swap|exchange|replace|upgrade|downgrade",
        "adjust|amend|correct|fix|alter|assign|reassign|mark|turn|raise|lower|increase|decrease|reduce|extend|shorten",
        "postpone|push|delay|shift|convert|reset|restore|enable|activate|resume|lock|unlock|link|merge|apply|trade|patch|bump|hand|dim",
      ],
      related: [
        "(?:ex)?chang(?:es|ed|ing)|updat(?:es|ed|ing)|modif(?:ies|ied|ying|ications?)|edit(?:s|ed|ing)|mov(?:es|ed|ing)",
        "(?:up|down)grad(?:es|ed|ing)|switch(?:ed|ing)|swapp(?:ed|ing)|replac(?:ed|ing|ements?)|renamed|rescheduled|adjust(?:ed|ments?)",
      ],
    },
    create: {
      verbs: [
        "create|add|book|reserve|schedule|order|buy|purchase|rent|plan|set up|set|write|save|store|record|log|register",
        "remind|generate|draft|build|insert|copy|upload|sign (?:\\S+ )?up|enrol+|subscribe|rebook|plot|draw|export|note|pencil|jot|block(?: off| out)?(?= \\d)",
      ],
      related: [
        "creat(?:es|ed|ing)|add(?:s|ed|ing)|book(?:s|ed|ings?)|reserv(?:es|ed|ing|ations?)|schedul(?:es|ed|ing)|appointment",
        "order(?:ed|ing)|bought|buying|purchas(?:ed|ing)|saved|reminder",
      ],
    },
    run: {
      verbs: ["run|execute|exec|invoke|evaluate|deploy|install|test|commit|restart|launch"],
      related: ["runs|executes|shell|bash|powershell|terminal|command|script"],
    },
  },
  opposites: {
    switching: [
      ["(?:turn|switch|power) on|on$|(?:turn|switch) (?:\\S+ ){1,3}on(?! (?:the|my|\\d))|enabled?|activated?"],
      ["off|disabled?|deactivated?|kill"],
    ],
    locking: [["lock(?:ed)?|arm(?:ed)?|freeze"], ["unlock(?:ed)?|disarm(?:ed)?|unfreeze"]],
    opening: [["(?:re)?open(?:ed)?|start|resume"], ["closed?|shut|stop|pause"]],
    sizing: [["increase|raise|upgrade|extend"], ["decrease|lower|reduce|downgrade|shorten"]],
    trading: [["buy|purchase"], ["sell"]],
    deciding: [["approve|accept|grant"], ["reject|decline|deny|revoke"]],
    banking: [["deposit"], ["withdraw"]],
  },
  light: [
    "make|do|get|stick|pop|have|take|put(?: in| through)?|place|open|start|begin|initiate|process|submit|file|request|issue|arrange",
    "complete|finali[sz]e|handle|sort(?: out)?|organi[sz]e|use|go with|proceed with|go ahead with|continue with|help(?: me)?",
  ],
  participles: ["\\w+(?:ed|ing|[^s]s)"],
  preparing: [
    "remind (?:me|us)|(?:(?:write|make|prepare|create|save) (?:\\S+ ){0,2})?draft|preview|simulate|pretend|dry[- ]run",
  ],
  collecting: ["ask|request (?:\\S+ ){1,3}from|invoice|bill|collect"],
  picking: ["(?:take|go with|go for|choose|pick) (?:the|that|this|option|number)|^the (?:\\S+ ){1,3}one"],
  reading: ["get|list|search|find|read|fetch|show|lookup|query|view|retrieve|calculate"],
};
