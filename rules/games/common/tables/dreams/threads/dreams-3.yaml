# Dreams that return: a crown, a dig and an afternoon.
threads:
  the-crown:
    title: After You
    tone: dream
    themes: [abandonment, being-hunted, captivity, confinement]
    parts:
      pie:
        gist: a companion tricks them into taking a crown that nobody wants
        text: >-
          {companion|One of your companions} hands you a pie, which is unusual, and watches you take
          it, and then runs. There is a crown in it. All down the street people sigh and get on
          their knees.

          It is a small, damp kingdom, and the law is simple: the crown belongs to whoever last took
          it from the monarch’s hand. The monarch may not leave. The monarch sits in a draught from
          dawn to dusk, hearing complaints. You mention that you had been hoping to {hope|get on
          with your journey}, and are told that the last one but three had only come to borrow a
          ladder, and reigned for twenty-six years.

          From the throne you can see your predecessor, who reigned for an hour, hiding behind a
          pump.
        question: Do you settle down to reign, or set about giving it back?
        choices:
          Settle down and reign: beards
          Give it back, by stealth: war
      beards:
        gist: the companion keeps returning in disguise, with hands held out
        text: >-
          You kept the crown that came in the pie, and have been hearing complaints. Most are about
          {weather|the damp}. You are not bad at it, though sometimes you look out at the road to
          {home|the border} and lose the thread.

          {companion|Your companion} got clean away, and so cannot be the person in the false beard
          who came on the second day, about a hedge. Nor the shepherdess on the third. Today it is a
          foreign merchant, whose accent comes and goes, and who has been admiring your hat.

          “In my country,” says the merchant, “we would be allowed to hold such a hat.” Two hands
          are stuck out in front of you. They are not quite steady. Their owner knows the law as
          well as you do.
        question: Do you pretend not to understand, or hold out the crown?
        choices:
          Pretend not to understand: upheld
          Hold out the crown: wishbone
      war:
        gist: the crown goes to and fro, until neither dares take anything
        text: >-
          You gave the crown back inside a folded towel. {companion|Your companion} returned it in a
          boot. You replied with a letter from {home|home}, rather thick, and by now it has changed
          hands forty-one times, and the mint is putting one of you on each side. The kingdom has
          never been so well run. Nobody has had time to make a law.

          You have not enjoyed anything so much in years. But neither of you will take so much as
          the salt from the other, and you have begun to miss that.

          Tonight you are free, and making for the border, when you go into a ditch up to the waist.
          Someone has followed you. A hand comes down, in a very long, loose sleeve, with plenty of
          room in it.
        question: Do you take the hand, or get out by yourself?
        choices:
          Take the hand: sleeve
          Get out by yourself: goat
      upheld:
        gist: the companion brings a real complaint, and the crown must act
        text: >-
          You would not give the merchant your crown, and the beards have stopped. Today’s last
          complaint is from {companion|your companion}, undisguised and soaked.

          “I had somebody to walk with, and I swapped them for a head start.” You ask if there were
          not others. There were, but it was that one. You ask who is to blame, and are told.

          You consult the law. A complaint that is upheld must be put right, whatever it costs the
          crown; it has never come up, as they have all been about the weather. You uphold it. The
          court stands, aghast, while you are handed over as damages. You leave, still hoping to
          {hope|see the world}, and the kingdom, with nobody to complain to, finds that it has been
          quite a nice year.
        question: What would that companion miss first, if you were gone?
      wishbone:
        gist: now neither will let go, each to spare the other
        text: >-
          You held out the crown, and {companion|your companion} took hold of it, false eyebrows and
          all. Then you thought of that person sitting in that draught, and found that your fingers
          had not opened.

          “Let go.” “You let go.” You are reminded that you had been hoping to {hope|get somewhere
          in life}. You say that it can wait. You go round the throne room, and down the steps, and
          through a flower bed. The people watch in silence. In nine hundred years, they have never
          seen two people fight to have it.

          By the time that it comes in half, a murmur has started. There must be something in it. A
          baker thinks that he might have a try, and is pushed aside by his sister. When you slip
          over the border, the succession is being settled by sack race.
        question: What do you do with your half?
      sleeve:
        gist: the hand is empty, and the companion has kept the crown
        text: >-
          You took the hand, knowing perfectly well what was up the sleeve, and were pulled out of
          the ditch. You stand there dripping, and wait to be monarch. You look in your palm. You
          shake out your cuff. It was only a hand.

          {companion|Your companion} has the crown on, under a hood, and is looking at the border,
          ten <<yards|metres>> off. “Go on. You wanted to {hope|get on}. It’s not a bad draught.”

          You get as far as the stone. Then you go back, and ask if there is anything to eat, and
          after a moment are offered a pie. It is a very heavy one. It clinks. You take it in both
          hands, and say that you will do mornings. It is remembered as a golden age, and lasts
          until you wake.
        question: What do the two of you take turns at, without ever having arranged it?
      goat:
        gist: a goat takes the crown, and the hand had held a bun
        text: >-
          You got out of the ditch by yourself. It took an hour, and {companion|your companion}
          stood there throughout, with that hand out. When you are up, it opens. There is half a bun
          in it, of the kind that you once said they make near {home|home}.

          Neither of you knows where to look. You sit down on the bank, a <<yard|metre>> apart, and
          the crown is got out of the other sleeve and dangled, in a tired way, over the grass.
          Something tugs it. You both turn round.

          It is a goat. It took the thing from the monarch’s hand, in front of a witness. Already
          bells are ringing. It will hear every complaint with the same level gaze, and then eat it,
          and they will call it the Great.

          “Pass the bun,” you say.
        question: When did you last mistrust something that was only kindness?

  the-dig:
    title: The Lower Levels
    tone: dream
    themes: [guilt]
    parts:
      trench:
        gist: scholars are excavating their worst day, and have it all wrong
        text: >-
          It is a thousand years from now, and some scholars are digging up a field. You have been
          taken on to carry baskets. It is pleasant work, with cold tea, and you have been at it for
          a week before you look into the trench and recognise the day you {regret|did what you
          would most like to undo}.

          It is all there, about <<nine feet|three metres>> down. It is much smaller than you
          remember. A student is going over the worst moment with a soft brush.

          The professor has given her life to this site. She stands on the edge with her thumbs in
          her belt, explaining it to {companion|a visitor}. There can no longer be any doubt, she
          says. It was something to do with making cheese.
        question: Do you go on carrying baskets, or tell her what it was?
        choices:
          Carry your baskets: ring
          Tell her what it was: layers
      ring:
        gist: they uncover a path, worn round the day by one walker
        text: >-
          You held your tongue, and the scholars have gone on digging round the day you
          {regret|would like to have over again}. Now they have found something that has made the
          professor give up the cheese. It is a path. It goes round the day in a ring, and it is
          worn as deep as a lane.

          She had thought that it must have taken a whole people. But it is all one pair of feet.
          “Mostly at night,” she says. “In every weather. We call them the Walker.” She has to stop
          and look at the sky. “Nobody made them, you see. I’ve never known anyone care so much
          about anything.”

          There is a very clear print at the bottom. She has been glancing from it to your boots.
        question: Do you get on with the digging, or put your foot in the print?
        choices:
          Get on with the digging: tangent
          Put your foot in the print: chair
      layers:
        gist: the professor shows that what they know came a layer later
        text: >-
          You told the professor what she had dug up: that it was the day you {regret|got it so
          wrong}, and that you should have known better. She was sorry about the cheese. Then she
          took you down the ladder and asked you to point to the knowing better.

          It is right there, a hard, bright thing like a nail. She scrapes round it. “That’s from
          higher up,” she says. “Next morning at the earliest. Some of it’s years later. It’s been
          trodden down into the day by somebody coming back.” She does not say that nothing happened
          here. She only puts it in a different tray.

          The season is ending, with {weather|rain} on the way. As the nearest thing to an owner,
          you must say what is to be done with the site.
        question: Do you have it filled in, or let it be put on show?
        choices:
          Have it filled in: barley
          Let it be shown: common
      tangent:
        gist: they find the place where the Walker finally leaves the ring
        text: >-
          You kept your boots to yourself and went on digging out the ring, where you have walked so
          often round the day you {regret|cannot leave alone}. So it is your own trowel that finds
          the place. On the far side, under a thistle, one line of prints goes off at a slant.

          Everyone comes to look. There was no struggle, the professor says, and no ceremony. The
          Walker seems to have been going round as usual, and to have noticed something. The steps
          get longer. They stop once, probably for blackberries. They go on out of the field, and
          she has never found any coming back.

          You have not made those yet. You ask, as carelessly as you can, how old the Walker would
          have been. She looks at the heel. “Oh, about your age,” she says.
        question: What do you think it is that you will notice?
      chair:
        gist: the professor meets her life’s subject, and offers a chair
        text: >-
          You put your foot in the print, and it went in like a stopper into a jar. All over the dig
          the brushes have stopped. You are the Walker, who wore that ring round the day you
          {regret|cannot leave alone}, and the professor has written four books about you.

          You brace yourself for questions. She goes into her tent, and you hear things being moved.
          She comes out with a folding chair. It is thirty years old, and has never been unfolded;
          she bought it in her first season, when she had just worked out the distance.

          She carries it down into the path and sets it up, square across the way, and brushes off
          the seat. {companion|A student} brings the tea. “I’ve always so wanted to say this,” she
          says. “Do sit down.”
        question: What do you see from the chair that you never saw while walking?
      barley:
        gist: the trench is filled, and they learn how it was ever found
        text: >-
          You asked for the trench to be filled in, and you and {companion|the students} have been
          shovelling all week. The day you {regret|would undo} went under in the first ten minutes.
          You had not realised how much there was on top. There are <<nine feet|three metres>> of
          other days, and you put them all back in order: breakfasts, mostly, and people being
          decent, and a thick band of laughing at something.

          When the turf is on, you ask the professor how she ever knew where to dig. She walks you
          up the hill and turns you round.

          The whole plain is in barley. In one place, just the shape of the day, it stands
          <<a foot|a head>> taller, and is still green. “It’s always the way,” she says. “Where the
          ground’s been broken, the roots get down.”
        question: What has grown better in you, just over that spot?
      common:
        gist: the day goes on show, and every visitor has one like it
        text: >-
          You let them lift the day you {regret|would undo}, all in one piece, and it has been put
          on show in a long room, with a rope round it. You have come in a large hat, to hear what
          people say.

          You had been ready for anything but the nodding. “We had one of those,” says a man. “Ours
          had more stairs.” A stately person in furs looks for a long time, and says, “Oh, the poor
          soul,” and has to be found a seat. {companion|The attendant} has been seen to dust it
          after hours.

          At closing time you go up and read the label. The professor has put the whole of her
          learning into it. “Day,” it says. “Handmade. A common type. Unusual only in having been so
          carefully kept.”
        question: Whom would you take to see it?

  the-afternoon:
    title: Stolen Goods
    tone: dream
    themes: [death-of-loved-ones, losing-yourself]
    parts:
      crock:
        gist: their loved one once stole an afternoon, and still has it
        text: >-
          {loved|Someone you love} has something to show you, and you are not to be cross. It is
          under the stairs, in a crock, with a plate on top. There is a line of yellow light round
          the plate, and a smell of cut grass.

          It is an afternoon. You know which: the two of you were on a bank, doing nothing, and it
          was so exactly right that at about four o’clock {loved.they} slipped it under
          {loved.their} coat. Now that you think of it, you never could remember how that day ended.
          Nobody can. It is why people all over the world go into rooms and forget what they came
          for.

          “I only meant to borrow it,” {loved.they} {loved?says:say}. “I suppose it ought to go
          back. Or we could just have a look.”
        question: Do you lift the plate, or help to put the afternoon back?
        choices:
          Lift the plate: dregs
          Put it back: gap
      dregs:
        gist: they have been dipping into it, and ten minutes are left
        text: >-
          You lifted the plate, and you and {loved|the one you love} have been getting into that
          stolen afternoon every night since. It is just as it was. The bank is warm. The same cloud
          is coming apart in the same place, and you have each got your old stalk of grass. You
          arrive caked with the road from {behind|the last town}, and it falls off you.

          Neither of you has mentioned that the shadows are longer each time. But tonight, under the
          stairs, {loved.they} {loved?tilts:tilt} the crock towards you, and there is only
          <<an inch|a spoonful>> in the bottom, deep orange.

          “About ten minutes,” {loved.they} {loved?says:say}. “It’s the end bit. We’ve never had
          that.” It would keep for ever, with the plate on.
        question: Do you save the last ten minutes, or have them?
        choices:
          Save them: saved
          Have them now: sunset
      gap:
        gist: they break into the past, but the gap has nearly closed
        text: >-
          You said that the afternoon must go back. So {companion|a friend} is keeping watch at the
          end of last year, while you and {loved|the one you love} break into the past, in your
          socks, with the crock between you. The days are shelved in the order that they happened,
          and you have to hiss at {loved.them} not to keep taking things down.

          Here is the place. But the years have settled, and the gap is no wider than a knife. You
          might force it, if you both put your shoulders to the day after.

          “Or there’s that,” {loved.they} {loved?whispers:whisper}. Across the aisle is somebody
          else’s winter, a stranger’s, ninety grey days without a thing in them. There is a space in
          the middle that you could drive a cart into.
        question: Do you force it back where it belongs, or give it to the stranger?
        choices:
          Put it where it belongs: evening
          Give it to the stranger: thaw
      saved:
        gist: deciding where to keep it takes a whole, perfect afternoon
        text: >-
          You put the plate back on the last ten minutes, and you and {loved|the one you love} have
          set out to find somewhere safe to keep them. You try a hollow tree, and disagree. You get
          lost on the edge of {land|a common}, and are rained on, and share a bad cheese under a
          cart. One of you does an imitation of the other carrying a crock.

          Then the sun comes out, low down, on everything wet, and you sit on a wall with your boots
          steaming. You cannot think where you have left the crock. It is about four o’clock.

          It has gone very quiet beside you. You look round. {loved|The one you love} is gazing
          innocently at the view, and undoing the buttons of {loved.their} coat.
        question: Which other afternoon would you steal, if you had the coat for it?
      sunset:
        gist: they have the last ten minutes, in which nothing is said
        text: >-
          You chose to have the last ten minutes, so here you are on the bank with {loved|the one
          you love}, in the end of the stolen afternoon. You have both been expecting that something
          would be said. You have each got something ready.

          The light goes up the trees. A gate shuts, a long way off. {loved.they} {loved?finds:find}
          a burr on your sleeve, and {loved?picks:pick} it off, and {loved?sticks:stick} it back on.
          The two of you, as you were then, have no idea that this is anything, and you find that
          you would not tell them for the world.

          “Getting chilly,” {loved.they} {loved?says:say}. “We must do this again.” You say that
          there is plenty of time.

          Afterwards you wash out the crock. For years, whatever is kept in it tastes very slightly
          of that.
        question: What was it that you had got ready to say?
      evening:
        gist: the afternoon goes back, and they get the evening that followed
        text: >-
          You put your shoulders to it, and the afternoon went back into its place with a click. All
          over the world, people standing in rooms say, “String,” and go and get it.

          And the day goes on. It had an evening all this time, waiting behind it, that nobody has
          ever had. It comes to you as a memory, brand new. You and {loved|the one you love} walked
          back by the lower road. There was a man with a fiddle, and something fried. You were given
          the coat. You talked until the candle was a puddle, and were told a thing that explains a
          great deal.

          {loved.they} {loved?is:are} staring at you over the empty crock. “That was better than the
          afternoon,” {loved.they} {loved?says:say}. “And I’ve been standing in its way for years.”
        question: What were you told, that evening?
      thaw:
        gist: a stranger gets their afternoon, and they remember being given one
        text: >-
          You and {loved|the one you love} tipped your afternoon into the middle of the stranger’s
          winter, and have stayed to watch. He is crossing a yard with a bucket. He stops. He puts
          the bucket down, and smells cut grass, and for no reason that he will ever discover he is
          perfectly happy until dusk.

          You do not have it any more. You know that there was a bank. You are tiptoeing out along
          your own years, a little flat, when you pass the very worst of them, the one when you
          {regret|made your great mistake}, and see a line of yellow.

          You remember that day. You never could account for it. You take it down, and it smells of
          somebody else’s pear trees, and there are two sets of thumbprints on the edge.
        question: What did you do with the good day that you could not account for?
