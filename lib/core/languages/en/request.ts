import type { RequestWords } from "../topics/request";

const I = "(?:i|we)";
const AM = "(?:i'?m|i am|we're|we are)";
const WOULD = "(?:i'?d|we'd|i would|we would)";
const REALLY = "(?: (?:really|just|also|still|now|actually|definitely|do|only|simply|urgently|then|much|very much))*";
const DONT = "(?:do ?n[o']?t)";
const THAT = "(?:that|this|it|everything|all|they|these|those|all (?:of )?(?:that|this|the details)|the details)";
const IS = "(?:'s|s| is| are|'re| all)(?: all)?";
const RIGHT =
  "(?:(?:absolutely|exactly|totally|just) )?(?:right|correct|fine|good|great|ok(?:ay)?|perfect|accurate|acceptable|alright|in order)";
const WAIT = "(?:wait|hold (?:on|off|up|it|that|back)|hang on|pause|stand by)";
const AS_IT_IS = "(?=$| (?:as|alone|be|after all|for now|then|instead|unchanged|the way))";
const THINK =
  "(?:think|check|ask|talk|speak|discuss|consult|sleep|reconsider|consider|double[- ]check|verify|decide|see)";

export const request: RequestWords = {
  leadIns: [
    "no (?:rush|hurry|problem|worries)|(?:it's|it is) (?:not )?urgent|good night|have a (?:nice|good|great) \\w+|bye",
    "hi(?: there)?|hello(?: there)?|hey(?: there)?|good (?:morning|afternoon|evening)|oh|ah|hm+|um+|ugh|well|wow",
    "please|pls|plz|kindly|thanks?(?: you)?(?: (?:so|very) much| a lot)?(?: again)?|cheers|sorry|actually|honestly",
    "also|just|now|first(?:ly)?|next(?! (?:week|month|year|\\w+day))|finally|lastly|afterwards?|after that|additionally",
    "this (?:time|month|week)(?=,? (?:please|pay|send|make|use|give|book|order) )|quickly|simply|immediately|maybe|perhaps|instead|still|anyway|in that case|on second thoughts?|otherwise",
    "feel free to|make sure to|be sure to|try to|remember to|do not forget to|don't forget to",
  ],
  joiners: ["and|or"],
  contrasts: ["but|however|although|though|except that"],
  breaks: ["(?<!or )so(?! (?:much|far|many|kind|good))|then|because|since(?= (?:i|we|it|you)\\b)"],
  reporting: [
    "saying|that says|which says|to say|stating|that reads|titled|entitled|with the (?:text|message|note|subject|title)",
    "(?:tell|telling|remind|warn|inform|text|message|email|let) (?!me )\\S+ (?:know )?(?:that|to|i|we)",
  ],

  wishes: [
    "(?:need|want)(?= an? )",
    "(?:can|could|would|will|might) (?:you|u|we|someone)(?! not)(?: (?:please|also|just|kindly|maybe|possibly|mind))*",
    `${I}${REALLY} (?:want|(?<=just )wanted|need|wish|have to|must|require|request|prefer|intend|plan|choose|gotta|wanna)(?: you)?`,
    `${WOULD}${REALLY} (?:like|love|prefer|rather|appreciate(?: it)?|be (?:grateful|glad|happy))(?: (?:for )?you)?`,
    `${AM}${REALLY} (?:looking|hoping|ready|willing|happy|trying|going|planning|writing|calling|asking(?: you)?) to`,
    `${AM} (?:requesting|asking for|interested in)|${I}(?:'ve| have)? decided to|${I}(?:'ll| will) (?:take|go with|have)`,
    "(?:can|could|may) (?:i|we)(?: please)? (?:get|have(?: it| that| this)?)|(?:would|will) it be possible(?: for you)? to",
    "it(?:'d| would) be (?:great|nice|helpful|wonderful)(?: to|(?=  ))",
    "(?:(?:is there )?any (?:chance|way)|do you think)(?: that)? you (?:could|can)|is it possible for you to",
    "(?:would |do )?(?:you )?mind(?= \\w+ing)",
    "let'?s|let us|help me|you (?:can|may|should|must|need to|have to)|(?:it's )?time to|why don't you|how about you",
    "(?:want|need|wanna|would like|'d like|like) to|(?:was|am) (?:hoping|wondering if) you (?:could|can|would)",
    `${I} (?:was|were|am) (?:hoping|wondering (?:if|whether)) (?:to|you (?:could|can|would))|${I} think (?:we should|i'll)`,
  ],
  urging: [
    "please|pls|plz|(?:needs?|has|have) to (?:be|go)|needs \\w+ing|(?:should|must|can) (?:be \\w+(?:ed|d|t)|go)",
  ],
  verbLast: false,
  questions: [
    "what(?:'s|s)?|how|why|where(?:'s)?|who(?:'s|m|se)?|which|whether",
    "when(?='s| (?:is|are|was|were|do|does|did|will|would|can|could|should|shall) )",
    "(?:is|are|was|were|does|did|has|am)(?:n't)?|(?:do|have) (?:i|you|we|they)",
    "(?:can|could|would|will|should|shall|may|must) (?:i|it|that|this|they|there|the|my|he|she)|should we",
  ],
  subjects: [
    "i|i'm|i've|i'll|i'd|we|we're|we've|we'll|you|you're|you've|he|he's|she|she's|they|they're|they've",
    "it|it's|that's|there|there's|here|here's|someone|somebody|nobody|everything|nothing",
  ],
  copulas: [
    "is|are|was|were|has|have|had|isn't|wasn't|hasn't|aren't|didn't|doesn't|won't|will|would|seems?|looks|got",
    "arrived|came|comes|went|said|says|told|asked|wants|wanted",
  ],
  determiners: ["the|a|an|my|our|your|his|her|their|this|that|these|those|all|both|every|each|some|another|any"],
  backReferences: ["it|that|this|them|these|those|so|him|her|anything|everything|any of (?:it|that|this|them)"],
  others: ["else|others?|another|the rest|remaining|further"],
  amending: [
    "i meant?|make (?:that|it)|(?:it|that)(?:'s| is| was| should be)|should be|rather|instead|correction|sorry|actually",
    "change (?:that|it) to|use|only|just|to|for|the|please",
  ],
  correcting: ["sorry|actually|i meant?|instead|rather|correction|oops|no(?=[,.!])|wait"],
  turning: ["actually|oops|whoops|on second thoughts?|come to think of it|after all"],
  again: [
    "again|once more|one more|another|a second(?: time| one)?|second time|twice|same again|repeat|re-?(?:do|try|send|run)",
  ],
  idle: [
    "yet|after all|any ?more|longer|right|really|at all|to|for|with|of|about|me|us|be|done|bother|want|need|should|ever|too|as well|same|time",
    "(?:a|one) (?:moment|minute|sec(?:ond)?|bit|while)|euros?|dollars?|pounds?|eur|usd|gbp",
  ],
  infinitive: ["to|be (?:so (?:kind|good) as|kind enough|able) to"],

  yes: [
    "yes|yeah?|yep|yup|y(?=$)|aye|affirmative|i do(?=$)|ok(?:ay)?|sure(?: thing)?|alright|all right|fine|right(?=$)|agreed|deal(?=$)|👍",
    "correct(?=$)|(?:absolutely|definitely|certainly|of course|exactly|indeed)(?! not)|perfect|(?:great|good|cool)(?=$)",
    `${THAT}${IS} ${RIGHT}|(?:${THAT} )?(?:all )?(?:sounds?|looks?|seems?) (?:all )?(?:${RIGHT}|like a plan)`,
    `(?:${THAT} )?(?:will |would |should )?works?(?: (?:for|with) (?:me|us)|$)|${THAT}(?:'d| would| will) be ${RIGHT}`,
    `${AM} (?:good|fine|ok(?:ay)?|happy) with (?:that|this|it)|${AM} sure|all good|you got it|that(?:'s| is) (?:it|the one|what i want|confirmed)`,
  ],
  goAhead: [
    "go ahead|go for it|go on(?=$)|carry on|proceed|continue(?=$)|do (?:it|that|so|this)|please do|do(?=$)|make it so",
    `${I}(?: (?:do|hereby|can))? (?:confirm|agree|approve|authori[sz]e|accept|consent)|confirm(?:ed)?(?=$)|confirming|approved?(?=$)`,
    `${AM} ready (?:for you )?to (?:proceed|go ahead)`,
    "get (?:it|this|that) done|(?:submit|process|finali[sz]e) (?:it|that|this|them|both|everything)",
  ],
  no: [
    "no+(?! (?:problem|worries|rush|hurry|need|longer|more|other|further|changes?|preference))|nope|nah|negative|👎",
    "(?:absolutely|definitely|certainly|of course|better|rather|hell|probably) not?|no way|not really|not at all",
    `${I} ${DONT} think so|${WOULD} (?:rather|prefer) not(?: to)?(?=$)|${I}(?:'ll| will)? (?:pass|decline|refuse|disagree)`,
    `${THAT}(?:${IS} (?:wrong|incorrect|not (?:${RIGHT}|it|what .+)|too (?:much|expensive|high))| (?:isn't|aren't) (?:${RIGHT}|it|what .+))`,
    `wrong(?=$| \\w+$)|(?:${AM} )?not (?:so |quite )?(?:sure|certain)(?=$| (?:any ?more|yet|about (?:it|this|that)))`,
  ],
  stops: [
    `stop(?: (?:stop|it|that|this|now|here|there|everything|right \\w+|what you.*))*(?=$)|halt(?=$)|abort(?: \\w+)?(?=$)|${WAIT}(?! and )`,
    "never ?mind|nvm|forget (?:about )?(?:it|that|this|i \\w+|what i)|(?:scratch|scrap|disregard|ignore) (?:that|this|my (?:last|previous)|what i)",
    `(?:cancel|undo) (?:that|this)(?=$)|(?:leave|drop|skip) (?:it|that|this|them|things|everything)${AS_IT_IS}|let it be`,
    "not (?:just |quite |right )?(?:yet|now|today|any ?more|so fast|for now|this time|at (?:this|the) \\w+)(?=$)",
    "(?:one|a|give me a) (?:moment|minute|sec(?:ond)?)(?=$)|(?:later|another time|some other time|next time)(?=$)",
    `${I} take (?:it|that) back|${I} withdraw`,
    `let me ${THINK}|${I}(?:'ll| will)?(?: first| still)? (?:(?:need|have|want) to |should |must )(?:first )?${THINK}(?= .*first| (?:about|on) (?:it|this|that)| (?:with|to) my| it over|$)`,
    `${I}(?:'ll| will) (?:think|(?:re)?consider|decide|sleep on|check with|ask my|wait(?! for (?:the|your))|hold off|get back|come back|call back)|${I} need (?:some |more )*time`,
    `${AM} not (?:quite )?ready(?=$| yet| to (?:do|go|proceed))`,
    `(?:${I}(?:'ll| will|'d rather| would rather|'d like to| want to|'ve decided to| decided to)|let's)?(?: just)? ?keep (?:it|them|that|things|everything)${AS_IT_IS}`,
    `${I}(?:'ll| will| can|'ve| have| already| just)+ (?:\\w+ ){1,3}(?:my|our)sel(?:f|ves)|${THAT} can wait|put (?:it|that|this) on hold`,
    `${THAT} won't be (?:needed|necessary)|no need(?=$| any ?more| after all)`,
    "call (?:it|that|this) off(?=$)|(?:belay|revert|retract) (?:that|this|my)|(?:i was |i'm )?(?:only |just )?(?:kidding|joking)",
    "let me get back",
    "(?:do|finish) (?:it|this|that) (?:another|some other) time",
    "(?:ask|check with|confirm with) me (?:first|before)|not without|before you do (?:it|that|anything)",
  ],
  regrets: [
    `(?:${THAT}${IS} )?(?:no longer|not) (?:needed|necessary)(?=\\W*$| any ?more)|(?:that|this|it) was (?:a mistake|an accident)`,
    `${I}(?:'ve| have)? changed (?:my|our) minds?|${AM} having second thoughts|change of (?:plans?|mind)(?=\\W*$)`,
  ],
  forbids: [
    `^(?:${DONT}|never|no need|not to|under no circumstances|refrain from|avoid|do nothing)`,
    `^${I}${REALLY} (?:${DONT}|no longer|never|didn't|did not|won't|will not)${REALLY} (?:want|wish|need|ask|mean|agree|approve|confirm|authori[sz]e|think)`,
    `^(?:let'?s|${WOULD} (?:rather|prefer)|${I} (?:prefer|decided)|(?:can|could|would) you(?: please)?|better|rather)(?: you| to)? (?:not|didn't)`,
    `^(?:${I}|you) (?:should|must|need|can|may)(?: not|n't|not|'t)|^you ${DONT} (?:have|need) to|^there(?:'s| is) no need`,
    `^(?:${I} (?:won't|will not)|${AM} not going to|${AM} not(?= \\w+ing))`,
    "(?<=(?:sure|ensure) .{1,40})(?:not|\\w+n't)",
    "(?:should|must)(?: not|n't) (?:be|go)|does ?n[o']t need to be",
  ],
  harmless: [
    `${DONT} (?:forget|hesitate|worry|wait|delay|mind)|never ?mind|can't wait|no need to (?:wait|ask|confirm|check)`,
    "(?:can't|cannot|can not) (?:find|remember|recall|see|access|believe|make|afford|attend|use)",
  ],
  disowns: ["(?:want|need)(?! (?:you )?to | that\\b| this\\b)"],
  callingOff: [
    "stop|cancel|halt|abort|forget(?: about)?|skip|drop|pause|withdraw|scrap|undo|call off|postpone|delay|hold",
  ],
  sparing: ["keep|leave|spare"],
  requestNouns: ["request|instruction|plan|idea|action|transaction|whole thing"],

  conditions: [
    "(?<=^|, )provid(?:ed|ing)|(?<=^|[:,] )(?:let's )?say(?= (?:i|we) )",
    "(?:only )?if|but first|unless|(?<!at )once(?! (?:more|again|a |per ))(?= )|provided(?= that| it| the| you)|providing(?= that| it)",
    "assuming|on (?:the )?condition|(?:as|so) long as|as soon as|in case|in the event|depending on|subject to|pending(?= \\w+'s| approval)",
    "(?:only )?(?:when(?:ever)?|after|until|till) (?=i|you|we|he|she|they|it|there)(?:i|you|we|he|she|they|it|there)",
    "only (?:when|after|once)|when(?= (?:the|my|our|\\w+ (?:is|has|have|are|\\w+s)\\b))|(?:the moment|whenever)(?= \\w+)",
    "(?:after|until|till)(?= (?:\\S+ ){1,3}(?:is|has|have|are|arrives|signs|confirms|approves|pays|clears|comes|says|agrees|replies)\\b)",
    "after(?= (?:\\S+ ){1,3}(?:passes|finishes|completes|succeeds|ends|lands|merges|returns|goes|gets|responds|accepts|runs)\\b)",
    "the (?:day|minute|second)(?= (?:it|they|he|she|you|i) )|hypothetically|in theory|suppos(?:e|ing)|imagine",
    "should(?= (?:it|there|they|he|she|you|the|my|this|that) (?![^.!]*\\?))|but only(?! (?:if|when|after|once)| \\W?\\d)",
  ],
  politeness: [
    "if (?:at all |that's |that is |it's |it is )?(?:possible|ok(?:ay)?|alright|fine|convenient)(?: (?:with|for) you)?",
    "if (?:needed|necessary|applicable|any|need be|i may|you please|(?:it's|it is) not too much trouble)(?=$|[,.;!?)])",
    "if you (?:can|could|would|will|like|don't mind|wouldn't mind|'d be so kind|are able)(?=$|[,.;!?)]| please)",
    "(?<=(?:appreciate it|great|grateful|nice|love it|like it|glad|helpful|wonderful) )if you(?: could| can| would)?",
    "once (?:(?:it|that|this|they)(?:'s|'re| is| are) )?(?:processed|submitted|queued|applied|updated)",
    "as soon as (?:possible|you can)|just in case|even if|as if|what if",
    "(?:when(?:ever)?|if|once) you(?: can| (?:get|have) (?:a|the) (?:chance|moment|minute|time|sec(?:ond)?)|(?:'re| are) ready)",
  ],
  wondering: [
    "know|check|see|wonder(?:ing)?|ask(?:ing)?|tell me|show me|confirm|verify|clarify|sure|find out|remember|recall|advise",
    "notify me|update me|curious|unsure|determine|sorry",
  ],
  ifSo: ["if (?:so|not|yes|it (?:is|has|was|does|did)(?:n't| not)?|(?:that|this)(?:'s| is) (?:so|the case|true))"],
  inThatCase: ["then|in that case"],

  proposing: [
    "shall (?:i|we)|should (?:i|we)|may i|can i (?:go|proceed)|(?:would you like|do you (?:want|wish)|want)(?: me| us)? to",
    "(?:do you want|would you like) (?:it|that|this|them)|confirm|proceed|go ahead|continue|approve|agree|yes",
    "(?:is|are) (?:that|this|these|those|everything|all|it)(?: \\w+){0,2} (?:correct|right|ok(?:ay)?|fine|alright|good)",
    "(?:correct|right|ok(?:ay)?|alright|good|ready|sure|happy(?: with \\w+)?|to go)(?=\\?)|does (?:that|this) (?:work|sound|look)",
    "did i get",
  ],
  aside: [
    "(?:any|some)(?:thing|one) (?:else|more|further)|any other|(?:would you like|do you (?:want|need)) (?:an?|any|some|more)",
    "(?:do|did) you (?:have|know|receive|see)|have you|are you (?!sure|ready|happy|ok)|can you (?!(?:please )?confirm)",
    "^\\W*(?:(?:and|to|for|from|on|at|in|with) )?(?:what|which|how|where|whom?|why|when)|(?:is|was) (?:it|this|that) (?:an?|for)",
  ],
  holdingBack: ["hold off|wait|leave (?:it|that|the \\w+)|keep (?:it|that|the \\w+)|stop here|not to|rather not"],
};
