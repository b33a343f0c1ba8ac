# Nightmares that return: a look, a lid, a short cut and a saw.
threads:
  a-little-to-the-left:
    title: A Little to the Left
    tone: nightmare
    themes: [abandonment, abuse, being-hunted, being-watched, captivity, paralysis, possession,
      sexual-content, unreality, violence]
    parts:
      bench:
        gist: a loving look has always been aimed just beside them
        text: >-
          You are on a bench, topping gooseberries, and telling {loved|your oldest friend} about the
          road from {behind|the last town}. {loved.they} {loved?is:are} listening with the look that
          you would cross a country for. You lean over for the bowl, and the look does not come with
          you.

          You sit back. It is aimed about <<a foot|two hands>> to your left. You try a joke, and
          watch the smile go past your ear and arrive somewhere. You go back through the years, and
          cannot find a day when it was otherwise. You had thought that it was just the way
          {loved.their} eyes were set.

          There is room on the bench. It would only be a matter of sliding along.
        question: Do you stay where you are, or move into the look?
        choices:
          Stay where you are: told
          Slide along: lap
      told:
        gist: the look is a pretence, kept up to content something else
        text: >-
          The gooseberries again. You have kept to your end of the bench, and {loved|your oldest
          friend} is still gazing fondly at the place on your left.

          “You’ve noticed,” {loved.they} {loved?says:say}, hardly moving {loved.their} lips. “Don’t
          turn your head. It came when you did. It thinks that it’s the one I’m fond of, and as long
          as it thinks so, it’s no trouble.” A gooseberry is held out, past your shoulder. It is
          taken.

          Under the table you are kicked, lightly, on the ankle. So that is what that has always
          meant.

          “I’ve never really seen you,” says {loved|your friend}. “I believe you’re very nice.”
        question: Do you let it go on, or ask to be looked at, once?
        choices:
          Let it go on: crick
          Ask for one look: seen
      lap:
        gist: they slide into the look, and into something’s lap
        text: >-
          You slid along the bench, into the place where {loved|your friend} has always been
          looking. It is higher than your old seat, and warmer. It has knees.

          You have the look full in the face at last. From the side it always seemed to be love.
          From here you can see the sweat on the lip, and how the smile is being held up at the
          corners, like a heavy tray.

          “Well, isn’t this cosy,” {loved.they} {loved?says:say} brightly, to a spot just above your
          head. On the table, among the gooseberries, one of {loved.their} fingers is pointing at
          the door.

          Something lowers its chin onto the top of your head.
        question: Do you sit still, or get up and face it?
        choices:
          Sit very still: held
          Get up and face it: fond
      crick:
        gist: they have been looking <<a foot|two hands>> to one side as well
        text: >-
          You have let it go on. {loved|Your friend} smiles at the thing on your left, and you make
          do with a kick now and then, and the gooseberries are nearly done. It seems a great deal
          for anyone to have kept up. You study that dear face, which you could draw from memory,
          and wonder how to say so.

          Your neck aches. It always does, in this company, and always on the same side. It occurs
          to you that the kicks come in at rather an odd angle.

          “No, don’t,” says the voice you know, from about <<a foot|two hands>> to the right of the
          face. “Keep looking where you were. You’ve always been so good with it.”
        question: What do you know of {loved|your friend}, apart from the face?
      seen:
        gist: they get one look, and the other learns who was loved
        text: >-
          You asked for one look, and {loved|your friend} puts down the bowl and gives it to you. It
          takes in your ears, and the state of your collar. “Oh,” {loved.they} {loved?says:say}.
          “Oh, there you are.” It is everything that you thought it would be.

          On your left, the bench rises <<an inch|a little>>, as a weight comes off it. Nothing is
          broken. You hear it go slowly round the room, picking up each present that it thought it
          had been given, and putting it down.

          Then you are on the road to {ahead|the next town}, and it has come along, to find out how
          you do it. “Good morning,” says {companion|one of your companions} warmly, just past your
          ear.
        question: Whose regard could you least bear it to win?
      held:
        gist: the thing is content with them, and their loved one is free
        text: >-
          You have sat very still in the lap, and two arms have come round you and done themselves
          up. It has stopped attending to anything else. It had no idea that there was one of you to
          hold.

          Across the gooseberries, {loved|your friend} tries looking away. Nothing happens.
          {loved.they} {loved?looks:look} at the window, and the ceiling, and the backs of
          {loved.their} own hands. The smile comes down, after all these years, and under it is
          quite a different face, shrewd and rather merry, that you would have liked to know.

          “Thank you,” {loved.they} {loved?says:say} to the door, and {loved?goes:go} out through
          it. You can hear {loved.them} for a long way, running.
        question: What would you have liked to ask that other face?
      fond:
        gist: they see it, and must wear the loving look themselves
        text: >-
          You got off its knees and turned round, and now you have seen what {loved|your friend} has
          been smiling at all this time.

          It looks up at you. It is hoping very much that you are pleased. You understand at once
          what will happen to everyone in the house if you are not, and you feel your face do
          something that it has never done before. Your eyes crinkle. Your head goes a little on one
          side. You hold out a gooseberry.

          Years later, {companion|one of your companions} stops by and watches from the doorway,
          where there seems to be nobody on the bench at all. “I wish someone would look at me like
          that,” {companion.they} {companion?says:say}.
        question: Who else has ever looked at you in just that way?

  second-helpings:
    title: Second Helpings
    tone: nightmare
    themes: [abuse, being-watched, body-horror, captivity, confinement, harm-to-children,
      losing-yourself, storms, unreality, violence]
    parts:
      supper:
        gist: everyone at home is sitting down to keep something under
        text: >-
          You have come back to {home|the place you come from}, and nobody gets up to greet you.
          They wave from their chairs. You had forgotten how heavy all the furniture is, and how
          many anvils there are, and that everyone has always been so keen on dumplings.

          You say that you cannot stay long. There is a bump, and the cups jump in their saucers.

          “It’s been like that since you left,” says a neighbour. “We were just enough, with you.”
          You ask what is under there, and are told that it doesn’t matter so long as it stays
          under. Out at the boundary, you noticed, the ground has a rim, like a pot lid, and a
          handle.

          They have kept your chair. They are all looking at it.
        question: Do you sit down, or go and look under the rim?
        choices:
          Sit down: seated
          Look under the rim: under
      seated:
        gist: they sit, and a companion comes who weighs about the same
        text: >-
          You sat down, to help hold the lid on whatever is under {home|the place you come from},
          and the cups have been quiet ever since. People bring you things so that you need not
          move. They ask often how you are feeling, and whether you are at all restless, and when
          you stretch, the talk stops.

          Tonight {companion|one of your companions} puts a head in at the door, to say that
          everyone is packed and it is a long way to {ahead|the next camp}.

          You find that you are guessing {companion.their} weight, like a cake at a fair. With the
          pack, and a few dumplings, there would be very little in it.

          “That looks a comfortable chair,” {companion.they} {companion?says:say}.
        question: Do you keep your seat, or offer it?
        choices:
          Keep your seat: knee
          Offer your chair: loose
      under:
        gist: the place under home is empty, and the handprints fit
        text: >-
          You left them all sitting, and walked out to the edge of {home|the place you come from},
          and got your fingers under the rim. It comes up more easily than you expected.
          {companion|One of your companions} props it with a stick and passes you a light.

          There is nothing there. A smooth dry hollow goes back for <<miles|leagues>>, with roots
          and the bottoms of wells hanging into it. Whatever lay here has been gone about as long as
          you have been alive.

          All over the underside are the marks where it pushed. Those at the back are the size of
          barn floors. Towards the rim they get smaller and neater, as it worked out how to get
          through. You lay your hand in the last one, and it fits.
        question: Do you go back in to supper, or climb inside?
        choices:
          Go back in to supper: soup
          Climb inside: stretch
      knee:
        gist: after forty years they see who makes the cups jump
        text: >-
          You kept your seat, and {companion|your companion} went on without you. That was forty
          years ago. You have been a great comfort to {home|the old place}. Now and then you have
          thought of a walk, and each time the cups have jumped, and you have thought better of it.

          Tonight you mention the sea, in a general way, and happen to drop your spoon. So your head
          is under the table when the bump comes. It is your neighbour, doing it with his knee.

          All the other knees are drawn up ready. They are padded with rag, and they are trembling.
          You stay down there a moment. The floor is perfectly still, and you see that it has never
          been the floor that they were afraid of.
        question: What do you say when you come up with the spoon?
      loose:
        gist: they walk free, and the bumping goes with them
        text: >-
          You gave {companion|your companion} your chair, just for a minute, and strolled to the
          door. The weight is right to the <<ounce|gram>>. You cannot think why the neighbours are
          screaming.

          They have all got up. They are running after you, right off the edge of {home|the old
          place}, leaving nothing to hold the lid down, and it lies there as quiet as a plate. They
          hold out dumplings. They call you by pet names that you have not heard for years.

          You lengthen your stride. It feels wonderful. You had no idea how much of it there was,
          folded up. Far ahead, in towns that you have never seen, at each step you take, the cups
          jump in their saucers.
        question: Where do you go first, now that nobody can stop you?
      soup:
        gist: the neighbours explain what they did with what came out
        text: >-
          You lowered the rim on that empty place under {home|your old home}, and went back in. They
          see the earth on your hand. Somebody moves the dumplings off the heat.

          “It got out one spring,” says your neighbour. “We’d been dreading it for nine hundred
          years, and there it was in the lane, all small, from the squeeze. We had the hammers
          ready. And then somebody gave it some soup.” He straightens his fork. “So we thought,
          we’ll tell it that it’s from here.”

          You ask whether they were ever fond of you, and they all say yes, at once, and it is
          plainly true. You can see the hammers now. There is one under every chair, and the handles
          are worn quite smooth.
        question: Which kindness from home looks different now?
      stretch:
        gist: they climb in, and remember what size they are
        text: >-
          You climbed into the hollow under {home|your old home}, and {companion|your companion}, at
          your asking, took away the stick. It is like getting your boots off. You let out a
          shoulder that you have been holding in since before you could talk, and it goes as far as
          the river. You let out the rest.

          Overhead there is a scraping, as they all draw in their chairs. You know each of them by
          weight. You can feel them thinking heavy thoughts, and passing the dumplings, and someone
          tiny being handed a flatiron to hold.

          It comes to about as much as a summer blanket. It never did keep you down. You had simply
          liked the sound of them, and now you have an itch.
        question: How long can you lie still for them?

  the-short-cut:
    title: The Short Cut
    tone: nightmare
    themes: [confinement, death-of-loved-ones, guilt, injury, unreality, violence]
    parts:
      stile:
        gist: a short cut runs through the day they most regret
        text: >-
          It is nine <<miles|kilometres>> round by the road to {ahead|where you are going}, and
          everyone is footsore, and here is a stile. Over it you can see the day you {regret|did the
          thing you would take back}. It is about forty <<yards|metres>> across. The light is just
          as it was. On the far side is another stile, and the end of the journey, with its chimneys
          smoking.

          “It’s a right of way,” says a man trimming the hedge. “Only it won’t let you out unless it
          goes the same. You’d have to do it again.” He looks at your face. “It’s already happened,
          you know. It’s no worse for anybody.”

          {companion|One of your companions} has sat down and is easing off a boot, and carefully
          not asking.
        question: Do you go round, or take the short cut?
        choices:
          Go round by the road: round
          Climb the stile: through
      round:
        gist: the way round gets longer, and a companion offers to do it
        text: >-
          You would not take the short cut through the day you {regret|did what you did}, and so you
          are all going round. It was to be nine <<miles|kilometres>>. The hedge has been on your
          left hand for a week. Whenever you hear a voice that you know on the other side of it, you
          swing out a little wider, and the others follow without a word.

          Tonight there is another stile. It is still only forty <<yards|metres>> across.

          {companion|One of your companions} is walking on two bundles of rag by now. “It needn’t be
          you,” {companion.they} {companion?says:say}. “It only has to be somebody. Lend me your
          coat, and tell me where to stand.”
        question: Do you keep going round, or hand over your coat?
        choices:
          Keep going round: bounds
          Hand over your coat: easy
      through:
        gist: they do it again, and again, and it gets easier
        text: >-
          You climbed the stile, and once again you {regret|did what you did}, and it was as bad as
          ever, and you were all indoors before dark.

          The short cut, it seems, comes out wherever you like. You used it next day to get round a
          bog, and then to get out of {weather|the rain}. The fifth time, you noticed a quicker way
          of doing the worst part. Yesterday you did it with your mouth full.

          Word has got about. This evening there are carters at the stile, and a wedding party, all
          most grateful, waiting to file through behind you. As you put your foot on the step, it
          strikes you that you have never once looked round while you were in there.
        question: Do you get on with it, or look round this time?
        choices:
          Get on with it: worn
          Look round this time: first
      bounds:
        gist: everything they walked round has become part of that day
        text: >-
          You kept your coat, and kept going round the day you {regret|did what you did}, and
          tonight you come upon your own footprints. The man who trims the hedge is waiting there,
          with a cartload of young thorn.

          “That’s a handsome piece you’ve taken in,” he says. “It goes by where you walk, you know.
          Whatever you go round counts as part of it.” He has been planting along behind you all the
          way.

          You look over. It was forty <<yards|metres>> across. Now it has the year before in it, and
          all the years since, and the road from {behind|the last town}, and some early birthdays
          that you had thought were safe. The same light lies on everything. You are standing on a
          strip about as wide as a plank.
        question: What is there left that has nothing to do with it?
      easy:
        gist: a companion takes their place, and simply does the right thing
        text: >-
          You lent {companion|your companion} your coat, and explained where to stand, and now you
          are watching from the stile as the day you {regret|did what you did} comes up to its
          moment.

          You have always known that there was nothing else to be done. You have been over it for
          years, from every side. There was no time, and no way of knowing, and anyone would have
          done the same.

          {companion|Your companion}, who has forgotten the instructions, does the other thing. It
          takes about as long as passing the salt. Everyone in there carries on into a pleasant
          evening that you have never seen.

          “Sorry,” {companion.they} {companion?calls:call}, rattling the far stile. “It won’t let me
          out. When’s the hard part?”
        question: What do you call back?
      worn:
        gist: the short cut wears out, and a fresh one is wanted
        text: >-
          You got on with it. You have taken thousands through the day you {regret|did what you
          did}, and it has been paved, and there is a stall halfway that sells pies. You could not
          now say what you used to mind about it.

          Tonight you do your bit as usual, and the far stile is not there. You do it again. Wagons
          are backing up behind you.

          “Worn through,” says the man who trims the hedge. “It has to hurt, you see, or it doesn’t
          go anywhere. Never mind. You can soon make another.” The carters nod. They have families
          to get home to. They stand aside, and coming up the road, waving, with no idea at all, is
          {companion|someone who trusts you}.
        question: What do you catch yourself thinking would do it?
      first:
        gist: they look round, and learn why they did it the first time
        text: >-
          This time, in the middle of the day you {regret|did what you did}, you stop with the thing
          not yet done, and look round.

          There is the wedding party, strung out along the hedge, and the carters, and
          {companion|one of your companions} with a sore foot. And you remember them. They were
          there on the day itself, at the very edge of your eye, a line of strangers shifting their
          bundles. One had a blue hat. You have often wondered about that hat.

          There is no other time, of which this is the copy. This is the one. You have never
          understood why you did it, and here is the reason, and it is nine <<miles|kilometres>>.

          “Whenever you’re ready,” says the woman in the blue hat.
        question: With the thing not yet done, and all of them waiting, what do you do?

  the-long-saw:
    title: The Long Saw
    tone: nightmare
    themes: [abandonment, being-hunted, confinement, guilt, losing-yourself, paralysis, suffocation,
      unreality]
    parts:
      stroke:
        gist: sawing a vast tree with a companion who is out of sight
        text: >-
          You and {companion|one of your companions} are felling a tree with a two-handed saw. The
          trunk is so thick that you have not seen each other since the blade went in. You pull, and
          are pulled. It is the best conversation that the two of you have ever had.

          You can tell everything through a saw. You can tell when {companion.they}
          {companion?is:are} tiring, or thinking about dinner. Somewhere in the afternoon you let it
          be known, by a slight drag on the backstroke, how you feel about {home|the place you come
          from}, and the answer is so tactful that your eyes sting.

          You go on to tell things that you have never told anyone. The sawdust comes out warm, and
          piles up over your boots.
        question: What do you tell, through the saw?
        then: dinner
      dinner:
        gist: the companion strolls up, and the saw is still going
        text: >-
          You are still at the great tree, with the long saw, pulling and being pulled. You have got
          as far as the day you {regret|let somebody down}, and are being understood as never
          before, when somebody taps you on the shoulder.

          It is {companion|your companion}, with bread and cheese in a cloth. “You’ve kept at it,”
          {companion.they} {companion?says:say}. “I gave up after ten minutes. I’ve been asleep by
          the stream.”

          The handle draws away from you, smoothly, to the full length of your arms. It waits. It
          gives the little lift that you have come to know so well, the one that means go on, I’m
          listening.

          “Who’ve you got on the other end?” says {companion|your companion}.
        question: Do you pull, or let go?
        choices:
          Pull: inside
          Let go: alone
      inside:
        gist: the other handle is inside the tree
        text: >-
          You pulled, and you have kept the long saw going while {companion|your companion} walked
          round the tree to see who has the other end. It has taken {companion.them} until tonight.

          “There’s nobody,” {companion.they} {companion?says:say}. “There’s no cut on that side. The
          blade doesn’t come out.” {companion.they} {companion?puts:put} a wedge and a mallet down
          by your foot. “I think that you should stop it up. I think that something in there is
          getting you to help.”

          There is about a hand’s breadth to go. The strokes from inside are short and ragged now,
          and still they leave you the easier half. Whoever it is knows all about {loved|the people
          you love} by this time, and has never once pulled away.
        question: Do you finish the cut, or drive in the wedge?
        choices:
          Finish the cut: out
          Drive in the wedge: ring
      alone:
        gist: the saw goes on alone, telling their secrets aloud
        text: >-
          You let go of the long saw, and sat down with {companion|your companion} to the bread and
          cheese. For a while the handle went in and out of the tree by itself, a few
          <<inches|centimetres>>, like someone saying hello in an empty house.

          Now it has found its stroke, and you wish that it had not. It is doing you. It has your
          drag on the backstroke. It is going through everything that you told it, in order, at a
          pitch that carries across {land|the whole country}, and other saws are taking it up in
          other valleys. It will shortly get to the part about {fear|what frightens you}.

          “It’s almost like words,” says {companion|your companion}, chewing.
        question: Do you sit and let it tell, or take hold again?
        choices:
          Let it tell: told
          Take hold again: turn
      out:
        gist: the one in the tree is the real companion
        text: >-
          You finish the cut. The great tree takes all night to fall, and leaves a stump with a
          hollow in it, about the size of a cupboard. In the hollow, white with sawdust, both hands
          still closed on the saw, is {companion|your companion}.

          “It grew round me,” {companion.they} {companion?says:say}. “The first morning. I kept
          telling you, and you kept going on about {home|your childhood}. But you never stopped, so
          I thought, well, that’s just how some people say that they’re coming.” {companion.they}
          {companion?blinks:blink} at the light. “Who was that you were talking to?”

          Behind you, somebody is shaking the crumbs out of a cloth, and folding it, and picking up
          the mallet to put it away.
        question: What should have told you, about the one who brought the cheese?
      ring:
        gist: they wedge the cut, and every wooden thing remembers
        text: >-
          You drove in the wedge. The long saw tried twice more, and then gave the little lift that
          means go on, I’m listening, and then the bark closed over it. “That was sensible,” said
          {companion|your companion}, and since then the two of you have never been able to talk
          about anything but the weather.

          Now it is years later, and somebody else has had the tree down, and it has gone for timber
          all over the country. You are an honoured guest, not far from {home|where you began}. You
          take hold of the back of a chair, to draw it out from the table.

          It lets you pull. Then, gently, to the full length of your arms, it takes its turn.
        question: What do you tell it, now that it has found you?
      told:
        gist: everything is told, and nobody recognises them in it
        text: >-
          You sat and let the saw tell it all: the part about {fear|what frightens you}, and the
          part that you had hardly told yourself. It finished at dusk. The other valleys finished a
          little after.

          {companion|Your companion} has understood every word, and has stopped eating. “That poor
          creature,” {companion.they} {companion?says:say}. “Shut up in there all alone, with all
          that going round and round. Imagine being like that. Thank goodness for someone like you,
          with nothing on your mind.”

          {companion.they} {companion?pats:pat} your knee, and {companion?goes:go} over to the tree,
          and {companion?takes:take} the handle. You watch the two of them find their stroke. It is
          the friendship that you always wanted, and it is being had with everything you said.
        question: How would you prove that it was yours?
      turn:
        gist: they take hold again, and now must listen
        text: >-
          You took hold of the long saw again, to stop it telling, and it quietened at once. Then it
          gave a drag on the backstroke. You had not thought that it might have things of its own to
          say.

          It has been in the tree for eleven hundred years. It begins with the first night. It tells
          very well, and you get all of it, through the wrists: the rings going on, one over
          another, and each a little tighter. {companion|Your companion} calls that the others are
          starting for {ahead|the next camp}, and later calls again, from farther off.

          It listened so beautifully, when it was you, going on about {home|your childhood}. It has
          just reached the second night.
        question: How much do you owe to someone who has listened?
