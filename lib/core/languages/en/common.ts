import type { Common } from "../topics/common";

export const common: Common = {
  letters: "é",
  words: [
    "a about actually add after again ago all also always am an and another any anything are around as asap at back",
    "be because been before best better between bill bin book both but buy by call can can't cancel cannot car card",
    "cd cents change check close come confirm copy could create day days delete deploy did didn't die do does",
    "doesn't don't done dont down each eight else email era euro euros even ever every except file files find first",
    "five fix for forget four from get give go going good got great had half has hat have he hello help her here",
    "hey hi him his hold hotel hour hours how hundred i i'd i'll i'm i've id if in install instead into is isn't it",
    "it's its just keep kill know last later least leave less let let's like list logs look looks made mail make",
    "man many max may maybe me mean meant men met min mind minus minutes more most move much must my name need",
    "never new next nine no nope nor not nothing now of off oh ok okay old on once one only oops open or order",
    "other our out over pay per play please pls plus plz proceed push put rather read refund remove reply restart",
    "return right run said same save say search see sell send set seven she ship should show since six skip so some",
    "son sorry start still stop sure take team tell ten test than thank thanks that that's the their them then",
    "there these they thing think this those thousand three thx till time to today tomorrow tonight too transfer",
    "try turn two um under until up update us use van very via wait want war was way we weather week well were what",
    "what's when where which who why will with without won't work would write wrong yeah yep yes yesterday yet you",
    "your zip account address alarm amount api archive assign branch build bump call clean clear commit cool",
    "correct current date deployment disable edit enable export fetch fine folder generate im invite invoice issue",
    "item kindly latest lights meeting merge message note number page payment perfect plan post price print pull",
    "reboot recipe release remind rename report reserve reset rm schedule server share sync table task temperature",
    "along away round ticket tickets tip undo upgrade upload user wire",
  ],
  falseFriends: ["um", "am"],
};
