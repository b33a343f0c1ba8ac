# Nightmares that return: a sale, a grateful village, and someone getting smaller.
threads:
  going-going:
    title: Going, Going
    tone: nightmare
    themes: [body-horror, death-of-loved-ones, dying, eye-harm, guilt, injury, losing-yourself,
      self-harm, starvation]
    parts:
      lot:
        gist: their hope is auctioned, and every bid is kept
        text: >-
          You have only come into the barn to get out of {weather|the rain}. There is a farm sale
          on. They do a harrow, and some churns, and then the porter holds up the chance for you to
          {hope|have what you most want}. There is just the one. It is smaller than you expected,
          and in lovely condition.

          Bidding is by signs. You bid your boots. Somebody behind a pillar bids a good winter coat.
          You bid your singing voice, and the porter comes and takes it, along with the boots; all
          bids are kept here, win or lose. Behind the pillar, somebody bids a night’s sleep, every
          week, for life.

          You have never hated anyone so much. All you can see of them is an elbow.
        question: What is the next thing that you bid?
        then: against
      against:
        gist: the hidden bidder tops everything, at terrible cost
        text: >-
          The sale has gone on all week, and you are still bidding for the chance to {hope|have what
          you most want}. You have parted with your sense of direction, and the taste of plums.
          Whoever is behind the pillar has topped you every time, without a pause, and the porter
          has had to fetch a barrow.

          You have started bidding things that you know will be hard to match. You laugh aloud to
          see them go by: somebody’s good knees, somebody’s way with a story, all of somebody’s
          summers. The elbow has got very thin.

          “They can’t have much left,” says {companion|one of your companions}. “One more might do
          it.”

          “Against you,” says the auctioneer, and lifts the hammer.
        question: Do you let it go, or bid again?
        choices:
          Let it go: parcel
          Bid again: barrow
      parcel:
        gist: the winner was buying it for them, as a surprise
        text: >-
          You let the hammer fall, and lost the chance to {hope|have what you most want}, and walked
          back barefoot, wishing every ill on the one behind the pillar.

          Tonight there is a parcel on your blanket. Beside it, propped against a pack, is what is
          left of {loved|your oldest friend}. You know {loved.them} by the elbow.

          “It was to be a surprise,” {loved.they} {loved?says:say}. There is no tune in the voice
          now; that went on the fifth day. “I’d have got it for the coat, only there was some beast
          at the front who kept on and on.” {loved.they} {loved?pushes:push} the parcel
          <<an inch|a little>> towards you. “Go on. I kept my eyes, so as to see your face.”
        question: Do you open it, or take it back to the barn?
        choices:
          Open it: face
          Take it back: returns
      barrow:
        gist: they recognise something in the other bidder’s barrow
        text: >-
          You bid again for the chance to {hope|have what you most want}, and there was a long quiet
          behind the pillar, and then the porter went round with his barrow.

          He wheels it back past you now. There is only one thing in it, and that is a way of saying
          your name. It has a little drop in the middle, as though you had just come in out of the
          cold. Only {loved|your oldest friend} has ever said it like that.

          “It’s for a present, I believe,” says the porter. “For somebody who’s always wanted one.”

          The auctioneer is looking at you. The other party, he says, has one bid left, and seems
          determined to make it. You could stop that, by bidding more than anyone could match.
        question: Do you call out, or bid everything?
        choices:
          Call out: ring
          Bid everything: sold
      face:
        gist: they get their hope, and must look pleased for ever
        text: >-
          You opened the parcel that {loved|your oldest friend} paid so much for, and it is all
          there, and it works. You get to {hope|have what you most want}. It is every bit as good as
          you thought, and you wish that it were not.

          {loved.they} {loved?is:are} carried along to see you enjoy it. {loved.they}
          {loved?weighs:weigh} about as much as a basket, and {loved?has:have} only the one interest
          left. Of an evening {loved.they} {loved?likes:like} to go over the sale, bid by bid, and
          wonder what kind of person that could have been, at the front.

          “I’d know that laugh,” {loved.they} {loved?says:say}. “I never heard one like it. It was
          when my summers went.” The eyes rest on you, full of love. “You never laugh now. Aren’t
          you happy? Go on. Let me hear you.”
        question: Do you laugh?
      returns:
        gist: put up again, their hope draws no bids at all
        text: >-
          You carried the parcel back to the barn, unopened, to ask for what {loved|your oldest
          friend} paid. They do not give refunds, but they are willing to put it up again.

          The porter holds it high: the chance for you to {hope|have what you most want}. The barn
          is full. Somebody coughs. The auctioneer tries it at a penny, and then at an egg, and then
          with the churns thrown in.

          “It’s no use to anyone else, you see,” he says. “It never was. We generally give these
          away at the end, unless we can get two from the same house.”

          By the door a man is trying on the summers. {loved|Your friend} has followed you all this
          way, on those knees, and is feebly raising a hand.
        question: How do you get that hand down?
      ring:
        gist: they call out, too late to be known
        text: >-
          You called out, and the sale stopped, and you went round the pillar. {loved|Your oldest
          friend} is sitting on an upturned pail, so worn that the grain of the wood shows through.
          You say that it is you. You say that it has been you all along, and that nothing is worth
          this, not even the chance to {hope|have what you most want}, and you can both stop now.

          {loved.they} {loved?looks:look} at you with dislike. Knowing your face was one of the
          things that went in the barrow.

          “I know who you are,” {loved.they} {loved?says:say}. “You’re the one at the front. Well,
          you shan’t have it. It’s for somebody. I can’t think who, but they’re worth ten of you.”
          And {loved.they} {loved?turns:turn} to the auctioneer, and {loved?nods:nod}, and then
          there is only the pail.
        question: What do you do with the lot, when it is left to you in the will?
      sold:
        gist: they bid everything, and are bought with the unsold lots
        text: >-
          You bid everything, so that {loved|your oldest friend} could not, and the hammer came
          down. You have won the chance to {hope|have what you most want}. The porter lays it in
          your lap, and then takes the lap.

          It is all sorted onto trestles for next week: your temper, your walk, the things that you
          know. You are not sure which trestle you are looking from. People turn you over and put
          you back.

          Late in the day {loved|your friend} comes along the row, very slowly, holding on to the
          edge, with one coin. {loved.they} {loved?has:have} no idea who won, or why you have not
          written. {loved.they} {loved?stops:stop}, and {loved?picks:pick} out one small, chipped,
          everyday piece. “I know someone who has one just like this,” {loved.they}
          {loved?says:say}.
        question: Which piece of you is it?

  be-glad:
    title: Be Glad
    tone: nightmare
    themes: [being-watched, captivity, confinement, dying, ghosts, guilt, losing-yourself,
      pregnancy, unreality]
    parts:
      village:
        gist: a village exists because of their regret, and wishing harms it
        text: >-
          They have been looking out for you, and they walk you up the street with a fiddle. It is a
          nice village, of about two hundred. It is here because you {regret|did what you did}. A
          cart was late in consequence, and somebody sheltered under a tree, and met somebody; they
          have it all worked out on a tablecloth.

          At dinner you notice that you can see the wall through the woman next to you.

          “That’s you, dear,” she says. “When you lie awake and wish it undone. We lost the forge
          last winter, with the smith in it.” She passes the beans, at the second attempt. “We don’t
          like to ask. But if you could say that you were glad.”
        question: Do you say that you are glad?
        choices:
          Say that you are glad: lessons
          Say that you cannot: others
      lessons:
        gist: the village sets about making them mean it
        text: >-
          You told the village that you were glad that you {regret|did what you did}, since
          otherwise they would not exist. They cheered. That night you woke at the usual hour and
          wished the usual thing, and in the morning there was no schoolmaster.

          So they know that you need help. They have sent people out as far as {behind|the last
          town}, asking questions, and have put together a little talk. It concerns what you lost
          that day, and whoever you failed. It shows that none of it was worth much. It is all true;
          they have been scrupulous; there are things in it that you never knew.

          The schoolmaster’s wife has the first page ready. You can read it through her thumb.
        question: Do you hear them out, or stop your ears?
        choices:
          Hear them out: glad
          Stop your ears: rota
      others:
        gist: the people who would have existed instead come to plead
        text: >-
          You told the village that you could not be glad that you {regret|did what you did}, even
          though they owe their lives to it. They took it well. You can see the hills through most
          of them now.

          And you can see who else is here. There is another street, lying across this one at an
          angle, very faint and getting less so. These are the ones who would have been, if you had
          done right. They have stood in the nettles all this time with their furniture. They have
          never had a single day.

          One of them plucks at your sleeve, and you nearly feel it. “You’re so close,” he says.
          “One good wish.” Behind him the first village has begun to sing, to keep its spirits up.
        question: Do you try to think of nothing, or wish with all your heart?
        choices:
          Think of nothing: both
          Wish it undone: undone
      glad:
        gist: they become glad, and lose what the regret was keeping
        text: >-
          You heard them out. It took three evenings, and by the end you could not see what the fuss
          had been about. You are glad that you {regret|did what you did}. The village came up as
          solid as a cheese, smith and all, and they have been too busy to see much of you since.

          You sleep straight through now. It is only that you used to go there every night, at the
          usual hour, and just before the bad part there was always a moment when everything was
          still all right. You had it perfectly: the light, and who was standing where. You had it
          nowhere else.

          {companion|One of your companions} asks what you were like, before. You say that you
          expect you were much the same.
        question: What was in the moment just before?
      rota:
        gist: the village takes turns to stop them ever finishing the thought
        text: >-
          You stopped your ears. You are still sorry that you {regret|did what you did}, so the
          village has made other arrangements. There is a rota.

          Whenever you begin to wish, one of them is there. They drop a pan, or ask you the way to
          {ahead|the next town}. They put a tune in your head. At the bad hour of the night the
          schoolmaster’s wife kneels by your blanket, and just as you are coming to the point, she
          reminds you of something foolish that you once said at a wedding.

          You catch her wrist, and ask how long this is to go on. She shows you the rota. It goes
          back years. “We think that you’d have got over it by now,” she says, “if we’d ever let you
          finish.”
        question: How does the thought end?
      both:
        gist: two villages share one place, and both depend on their mood
        text: >-
          You have tried to think of nothing, and so both villages are half here: the one that came
          about because you {regret|did what you did}, and the one that would have come about
          otherwise. They share the chairs. Bread gets about halfway down. There has been a wedding
          between the two, and the couple are sometimes both present.

          You are kept in a quiet room, on plain food. Whenever you feel a pang, there are screams
          from one street, and whenever you enjoy anything, from the other.

          You have become very level. {companion|One of your companions} is allowed in for a few
          minutes, and takes your hand, and says, “You know, I wouldn’t have you any different.”
          Outside, two hundred people cry out, and something heavy goes through a floor.
        question: What do you dare to feel?
      undone:
        gist: the wish works, and they were one of the consequences
        text: >-
          You wished with all your heart, and it gave, like a stuck drawer. The day you {regret|did
          what you did} has gone the other way. The singing has stopped, and the people from the
          nettles are carrying in their beds.

          Down the new street comes somebody with your face, only less used, who did the right thing
          that day and has hardly thought of it since. They seem pleasant. They have never heard of
          {ahead|the place you are bound for}; they never had any reason to leave. They would pass
          {companion|your companions} without a glance.

          You put out your hand, and see the cobbles through it. Of course. You were on the
          tablecloth too, near the top, the very first thing that came of it.
        question: What do you tell them, so that they might be a little sorry?

  actual-size:
    title: Actual Size
    tone: nightmare
    themes: [abandonment, abuse, body-horror, captivity, confinement, death-of-loved-ones, falling,
      guilt, paralysis, unreality]
    parts:
      cuffs:
        gist: someone they love is getting smaller, and wants no fuss
        text: >-
          {loved|Your oldest friend} has turned back {loved.their} cuffs, and says that the coat
          must have stretched. At dinner {loved.they} {loved?asks:ask} for a cushion. By the end of
          your story about {creature|the road}, {loved.they} {loved?is:are} standing on the table,
          about as tall as the jug, and sweeping up the crumbs with a businesslike air.

          “Now, don’t start,” {loved.they} {loved?says:say}. “I feel just the same. I’ve a great
          deal to do tomorrow, and I shall do it.”

          You think about cartwheels, and doors, and boots. You had never noticed how much of the
          world comes down on the rest of it. There is a box on the shelf, with a good lid, and some
          wool that would do to line it.
        question: Do you let {loved.them} go about as usual, or fetch the box?
        choices:
          Let things go on as usual: far
          Fetch the box: parsley
      far:
        gist: the smallness turns out to be distance
        text: >-
          You left the box on the shelf, and {loved|your oldest friend} has gone on getting smaller,
          and is now a speck on the kitchen table, rather blue, like a hill. When {loved.they}
          {loved?speaks:speak}, the words arrive some time after the gestures.

          {companion|One of your companions} shuts one eye and holds up a thumb. “Small, nothing,”
          {companion.they} {companion?says:say}. “I make it about four <<miles|kilometres>>.”

          You lay your cheek on the table, and it is so. The grain runs away and away, with weather
          on it. The little figure has its back to you, and is walking steadily, like someone who
          has stayed a long while for politeness and is glad to be on the road.
        question: Do you call {loved|your friend} back, or set out across the table?
        choices:
          Call out to come back: coming
          Set out across the table: doorway
      parsley:
        gist: everything else is shrinking too, or they are growing
        text: >-
          You put {loved|your oldest friend} in the box, for safety, and after a day or two the
          knocking stopped and there was only a rather pointed silence. When the box got too small
          for you to work the lid, you tipped {loved.them} into your palm.

          It was odd about the box. It is odd about the house, too, which you seem to be wearing.
          There is some parsley round your ankles, with a river in it, and a faint piping that turns
          out to be {companion|one of your companions}, asking you please to keep still.

          Nobody has got any smaller. It comes on whenever you worry. You peer at the grain in your
          hand, and cannot tell if it is waving, and feel the clouds go past your ears.
        question: Do you close your hand, or set {loved.them} down?
        choices:
          Close your hand: fist
          Reach down and let go: standing
      coming:
        gist: their loved one comes back, and goes on getting nearer
        text: >-
          You called across the table, and after a time the speck stopped, and stood a while, and
          turned round. {loved|Your oldest friend} has been coming back ever since. By the new moon
          {loved.they} {loved?was:were} as tall as the jug. This morning {loved.they}
          {loved?was:were} the old, right size, and you ran with your arms out, and closed them on
          nothing. {loved|Your friend} was still a long way off.

          So that is how far off {loved.they} {loved?has:have} stood, all your life. It was as near
          as {loved.they} thought you could bear.

          But you did call. The face has filled the door, and now the sky over {land|the fields},
          tired and willing, with a great deal in it that you could never make out before. The
          footsteps are only just beginning to arrive.
        question: What can you see, now, that was too far off before?
      doorway:
        gist: they cross the table, and learn who was walking away
        text: >-
          You set out across the table after {loved|your oldest friend}, and it has taken years. You
          wintered in a knothole. However hard you walked, the little figure ahead grew smaller, and
          tonight you sit down, beaten, and for the first time since you started, it stays the same.

          You take a step, and it shrinks. You take one backwards, and it grows.

          “That’s never a back,” says {companion|one of your companions}, squinting. It is a face,
          with the light behind it. {loved|Your friend} is standing in a doorway, holding a cloth,
          and has not moved <<an inch|a hair>> in all this time. The arm goes up now and then, in
          case you should look round. You could have sworn that you were facing that way.
        question: When did you start walking?
      fist:
        gist: they keep their hand shut, and cannot tell what is in it
        text: >-
          You closed your hand on {loved|your oldest friend}, very lightly, leaving a little room.
          Nothing can get at {loved.them} now. You have gone on growing, and {home|the place you
          come from} went under the edge of your heel some time ago, and it is quiet up here, and
          black, and clear.

          You cannot feel anything so small, of course. There may be a house in there by now, in one
          of the creases, with a bit of garden. There may have been a moment, early on, when you
          sneezed. Or {loved.they} may have stepped off between two fingers, before you had quite
          shut them, and had a whole life.

          It would be easy to find out. You hold the fist against your chest, and the stars go
          round, and your arm hardly aches.
        question: What would make you open it?
      standing:
        gist: they set their loved one down, and can never move again
        text: >-
          You reached down, a long way, and laid your finger against the ground until you thought
          that {loved|your oldest friend} must have got off. Then you straightened up. Then you
          realised that you had not seen which way {loved.they} went.

          That was some ages ago. You have not moved either foot. There is an itch behind your knee
          that has a forest on it. You breathe upwards, in sips, and when you need to cry you do it
          slowly, on the side away from {home|the villages}, and they have built mills.

          {loved.they} may be anywhere down there, going about as usual. Towns have come right up to
          your boots, and people picnic on the toes, and say that from some angles it looks almost
          like a person. Tonight, deep in your left calf, you feel the beginning of a cramp.
        question: Where would {loved.they} be least likely to be standing?
