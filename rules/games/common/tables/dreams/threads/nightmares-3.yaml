# Nightmares that return: a slip of the tongue, a considerate town, and a race.
threads:
  telling-the-bees:
    title: Telling the Bees
    tone: nightmare
    themes: [abandonment, body-horror, confinement, corpses, death-of-loved-ones, dying, ghosts,
      guilt, illness, insects, self-harm, unreality]
    parts:
      slip:
        gist: telling the bees of a death, they say the wrong name
        text: >-
          Old Hob the ditcher has died in the night, at ninety, and somebody has to tell the bees.
          You are given a door key and a strip of black cloth. You knock three times on the hive,
          and the hum drops, to listen.

          It is a warm morning. Over the wall you can see {loved|your oldest friend} pegging out a
          shirt, and you are thinking that you must ask about dinner. So that is the name you say.

          You put it right at once, but they have gone, thousands of them, out over {land|the
          fields} in every direction. Bees have never been wrong about a death. Indoors, somebody
          drops a basin, and an old man’s voice asks if there is any chance of an egg.
        question: Why was that name so near the top?
        then: pies
      pies:
        gist: the world goes by what the bees say
        text: >-
          Since you told the bees the wrong name, old Hob has been up and about, and has cleared
          half a <<mile|kilometre>> of ditch. People keep bringing you pies. They press your hand,
          and say that it was so sudden.

          {loved|Your oldest friend} takes the pies in at the door, and at first made a joke of it.
          But nobody answers {loved.them} now, and the looking glass has started to keep
          {loved.them} waiting. Even {companion|one of your companions} has started saying “was”.

          “I feel perfectly well,” {loved|your friend} tells you. “I’m only a bit cold. And I keep
          finding that I’ve folded my hands.” The hands are unfolded, with some trouble. “You don’t
          know how it got about, I suppose?”
        question: Do you hope that it blows over, or go back to the hive?
        choices:
          Hope that it blows over: table
          Go back to the hive: hive
      table:
        gist: their loved one lies down, so as not to make a fuss
        text: >-
          It has not blown over. The bees have told everyone that {loved|your oldest friend} is
          dead, and people have come a long way, and a ham has been boiled. In the end it seemed
          rude to keep walking about, so {loved|your friend} has got up onto the table, between the
          candles, just until the visitors have gone.

          “It’s quite comfortable,” {loved.they} {loved?whispers:whisper}. “Who came? Is that all?”
          The whispers are getting farther apart.

          Out in the yard, old Hob is very kindly digging. But the back door is open, and beyond it
          there are mountains, with snow on them, too high for any bee. Up there nobody can have
          heard.
        question: Do you sit with {loved.them}, or make a run for the snow?
        choices:
          Sit by the table: practised
          Run for the snow: snow
      hive:
        gist: the bees will hear one correction
        text: >-
          You have gone back to the hive with the door key, to say that it was never {loved|your
          oldest friend} who died. The bees come out and cover your hand, to the wrist, like a
          glove. They give you to understand that they do not take news back. They will carry one
          correction, and that will be the end of it.

          Old Hob is in the next row, tying up beans. He has not felt so well in thirty years. He
          has been telling {companion|everyone} that he was frightened of it all his life, and to
          think that it has passed him by.

          You could give them his name. Or you could say that there has been a mistake, and nobody
          has died at all.
        question: What do you tell the bees?
        choices:
          That it was old Hob: hob
          That nobody has died: nobody
      practised:
        gist: their loved one asks why the name came so readily
        text: >-
          You have sat by the table all night, where {loved|your oldest friend} lies trying to
          oblige the bees. You think that it is over, and then the lips move.

          “I heard you, you know. Over the wall. I didn’t like to say.” A long wait. “It wasn’t that
          it was my name. Anyone can slip. It was how well you did it. You had the little stop in
          the middle, and everything. I thought, that’s been practised.”

          And it has. You have been saying it over for years, on the road, last thing at night, so
          as to be ready.

          “Was it any help?” says {loved|your friend}, and really wants to know, and does not stay
          for the answer.
        question: Was it any help?
      snow:
        gist: they live above the snowline, until spring comes
        text: >-
          You pulled {loved|your oldest friend} off the table and ran, and kept ahead of the news,
          and above the last trees {loved.their} hands grew warm. You have a hut there now. You have
          had eleven years. You go out every morning and pull up anything that looks like flowering.

          {companion|One of your companions} has climbed all this way to visit, and has promised not
          to mention it, and has brought a present of a cabbage. You are cutting it up when
          something walks out from between the leaves, very stiff with the cold, and begins to clean
          its wings.

          “What’s that?” says {loved|your friend}, who has always been good with small lost things,
          and is already bending down to listen.
        question: What do you say, to be heard first?
      hob:
        gist: the old man dies again, and the neighbours have noticed how
        text: >-
          You gave the bees old Hob’s name, and he heard you. The first time he had been asleep. He
          looked at the beans that were still to do, and said, “Oh, not now,” and it took until
          evening.

          {loved|Your oldest friend} is warm again, and back in the looking glass, and has not
          asked. You had thought that the pies would stop.

          They are better pies. People bring them after dark, one at a time, and stand turning their
          hats round. They have a wife upstairs with a cough, or a boy at the wars. Then they
          mention some neighbour, who is getting on, and has nobody. The door key has been hung on a
          nail by your bed, and someone keeps it polished.
        question: For whom would you do it again?
      nobody:
        gist: the bees announce that nobody has ever died
        text: >-
          You told the bees that nobody has died. You meant, this week. They went out over {home|the
          place you come from} like smoke, and by noon the first of the neighbours were walking down
          from the burying ground, brushing off their knees.

          They have not been made any better. It is only that they have not died, and it is bad
          manners to suggest it. They want their chairs back. They go back a very long way, and the
          early ones have to be fed with a feather.

          {loved|Your oldest friend} is quite safe, and is going round with the broth. {loved.they}
          {loved?stops:stop} before one of the oldest, a sort of crust with a look in it. “And this
          will be me,” {loved.they} {loved?says:say}. “Won’t it? Always?”
        question: What do you tell {loved.them}?

  nothing-to-upset-you:
    title: Nothing to Upset You
    tone: nightmare
    themes: [abandonment, abuse, being-watched, captivity, confinement, cruelty, darkness, dying,
      guilt, suffocation]
    parts:
      welcome:
        gist: a kind town removes whatever reminds them of their fear
        text: >-
          It is the most considerate town that you have ever stayed in. At supper you let fall that
          you are afraid of {fear|one thing in particular}, and they are so sorry, and by morning
          there is nothing in the place that could remind you. Several signs have been repainted. A
          street has been moved.

          They walk you round, watching your face, to be sure. In the market the baker sneezes, and
          you jump.

          On the way back there is a wall where the bakery was, with ivy on it. The baker’s wife is
          sweeping in front of it. She gives you a brave smile.

          “Was there anything else?” says the mayor.
        question: Do you keep your face still, or tell them that you are cured?
        choices:
          Keep your face still: parade
          Say that you are cured: proof
      parade:
        gist: everyone is led past them, to see if they flinch
        text: >-
          You have kept your face still, in the town that removes whatever might remind you of
          {fear|your fear}. They are worried that you are being polite. So you have been given a
          chair in the square, and everything is being brought past you, one thing at a time, while
          two doctors watch your eyelids.

          You lost them the ladders, through a hiccup. You lost them everyone called Ann.

          It is the ninth day. Here comes {companion|one of your companions}, in a clean collar,
          walking very smoothly, and trying so hard not to remind you of anything that it is all you
          can think about. You can feel it starting, in your cheek. Just behind comes the mayor.
        question: Do you try to hold it in, or save it for the mayor?
        choices:
          Hold it in: still
          Let it out at the mayor: chain
      proof:
        gist: the town prepares a celebration to prove them cured
        text: >-
          You told the considerate town that you are no longer afraid of {fear|anything}, and that
          they can bring back the baker. They were overjoyed. They would just like to be sure.

          Everything that they took away for your sake has been kept, it turns out, in one cellar,
          and it has been in there together for some time. They have added to it, from things that
          you said in your sleep. You need only go down and spend a pleasant night, and be seen to
          have enjoyed it.

          The whole town has come to the top of the steps. {companion|One of your companions} has
          been given your coat to hold. From a long way down, among the other sounds, comes a
          sneeze.
        question: Do you own up to the lie, or go down?
        choices:
          Own up: cause
          Go down: cellar
      still:
        gist: they master their face, and it never moves again
        text: >-
          You held it. {companion|Your companion} went by, and the mayor, and the rest of the town,
          and you did not move a hair. They spoke to you of {fear|what you fear}, suddenly, from
          behind, and you only blinked at the usual time. The doctors shook hands. You were free to
          go.

          That was a long while ago, and you have kept it up, since they do still send somebody now
          and then. You can see him today, at the back, with his little notebook.

          So when {loved|your oldest friend} comes running down the road after all these years, with
          both arms out, you are careful. You watch the arms slowly go down. The man with the
          notebook nods, and goes home.
        question: What is going on behind your face?
      chain:
        gist: they flinch on purpose, and find how well it works
        text: >-
          You saved your flinch for the mayor. He understood perfectly, and took off his chain, and
          there is some nice ivy there now. You only did it to put a stop to things.

          Then there was the doctor who had been so rough, and a man who kept you awake. You hardly
          think of {fear|your old fear} from one week to the next. You have a small wince for single
          persons, and a shudder that does streets. It has become a very quiet, green sort of town.

          {companion|Your companion} brings your breakfast, in felt slippers, and says that you are
          looking well, and agrees with you about everything. The cup is chattering on the tray. It
          is rather a tiresome noise.
        question: Who would have been first, if you had always been able to do this?
      cause:
        gist: the town works out what is always there when they are afraid
        text: >-
          You owned up, at the top of the cellar steps: you are as afraid of {fear|that one thing}
          as you ever were. Nobody was cross. They sat up all night over it, asking themselves what
          they could have missed.

          In the morning they come to you, shining. They have gone through every time that you were
          ever frightened, and there is only one thing that was there on each occasion. They cannot
          think how they overlooked it. They have brought the bricks with them.

          It is done very gently, with a cushion, and they leave a gap until last so that
          {companion|your companion} can wave. Then you hear them patting in the ivy. It is quiet,
          and there is nothing whatever to remind you, and nothing else to think about.
        question: How does it begin, when there is nothing to set it off?
      cellar:
        gist: those who were put away have had time to practise
        text: >-
          You went down the steps, and they shut the flap. It is all here, everything that could put
          you in mind of {fear|what you fear}, and it is not so bad as the people. There are more
          than you knew. They go back years before this town: someone you crossed a road to avoid,
          someone whose letter you never opened, a friend who once brought the subject up.

          The baker makes room on a barrel. They bear no grudge. They have just been wondering what
          it was about them, and they have had a long time to compare, and they believe that they
          have got it now.

          “Tell us if this is it,” he says. They put down their cups, and turn to you, and all do it
          together.
        question: Whom have you put away, for reminding you?

  last-one-up:
    title: Last One Up
    tone: nightmare
    themes: [abandonment, being-hunted, body-horror, captivity, confinement, guilt, paralysis]
    parts:
      race:
        gist: a race up a hill, and the hill takes the bet seriously
        text: >-
          It is a round green hill with one standing stone on the top, and you are both in high
          spirits. “Last one up’s a stone,” says {companion|one of your companions}, and is off.

          “Done,” says the hill.

          You have not run like this since you left {home|home}. You are neck and neck, and one
          stride from the top, when you get a good look at the stone. It is leaning forward. It has
          a sort of elbow. Low down, where the lichen has not reached, it has a bootlace.

          {companion|Your companion} has seen it too. You both have one foot in the air, and there
          is just time to do something about where it comes down.
        question: Do you pull up short, or finish the race?
        choices:
          Pull up short: level
          Finish the race: won
      level:
        gist: both stay one stride from the top, watching each other’s feet
        text: >-
          You pulled up short, and so did {companion|your companion}, and you are both still there,
          one stride from the top of the hill where the last one up will be a stone. You have had a
          good laugh about it. You have each said that you would never.

          It is the fourth night, and neither of you has slept. You have been talking about
          {loved|the people you love}, and how much you are needed, just in a general way.
          {companion|Your companion} has mentioned some people too. When either of you shifts a
          foot, to ease it, the other stops in the middle of a word.

          “We could go back down,” {companion.they} {companion?says:say}. “Or we could go on three.
          It can’t do anything about a tie.”
        question: Do you back down together, or go on three?
        choices:
          Back down together: stairs
          Go on three: tie
      won:
        gist: they win, and learn that only the latest comer is stone
        text: >-
          You finished the race. You had only meant not to fall over. Behind you there was one more
          footstep, a very heavy one, and now the stone on the hilltop is {companion|your
          companion}, leaning forward, with the beginning of a remark on {companion.their} face.

          The old stone has sat down and is doing up his bootlace. He wears a kind of hat that has
          not been seen near {home|your home} for three hundred years.

          “It’s whoever was last up,” he says. “It was me, and now it isn’t. Anyone would do. You
          could go down and come up again yourself, if you’re that sort.” He tries his knees.
          “You’re awake, by the way. The whole time. I thought you’d want to know.”
        question: Do you go and find somebody, or climb the hill again yourself?
        choices:
          Find somebody else: view
          Climb it again yourself: turns
      stairs:
        gist: the race is still on, and every slope counts
        text: >-
          You went down the hill backwards, arm in arm, and at the bottom you both laughed until you
          had to sit. “No hurry,” said the hill.

          You thought no more about it until the first rise on the way to {ahead|the next town},
          when you felt the ground paying attention. It is all one hill, underneath. It is any bank,
          or ladder, or flight of stairs.

          You and {companion|your companion} have lived for many years now in very flat country. You
          cannot part, since neither could be sure what the other was climbing. You once meant to
          {hope|get somewhere}, but it was uphill. People think that you are devoted. Tonight you
          come home together from the turnips, and someone has kindly built you a doorstep.
        question: Which of you says “After you”, and what is meant by it?
      tie:
        gist: they tie, and the hill will let them know
        text: >-
          You went on three, you and {companion|your companion}, and your two feet came down on the
          hilltop with one sound. The old stone turned into a man, and ran.

          “Close,” said the hill. “I’ll have to think.” Hills are not quick. You were told that you
          might as well carry on in the meantime.

          So you go on, and you still mean to {hope|get what you came for}. You are very good to
          each other. Every morning each asks how the other slept, and whether there is any
          stiffness, and listens hard to the answer. One of you went a hair early, and knows it.
          Tonight, getting into your blankets, you hear a small clear click, as of two pebbles, and
          you both lie perfectly still.
        question: Did you go on three?
      view:
        gist: they make the hill popular, so that nobody is last for long
        text: >-
          You found a tinker, and told him that there was a lovely view. {companion|Your companion}
          came out of the stone, and did not speak, and helped you find someone to let out the
          tinker.

          That was how it started. You have put in steps, and a bench. People come from as far as
          {home|your old home}, and nobody is a stone for more than a moment; they think that it is
          the air. It is only at dusk that somebody has to be left until morning. You choose a
          sturdy one.

          But it has been a wet summer, and there is a new waterfall that everyone is going to. The
          last was a stout, cheerful woman, nine weeks ago. You have turned her to face the view.
        question: What do you say to her, when you go as near as you dare?
      turns:
        gist: they take turns at being stone, until one is late
        text: >-
          You went down the hill and climbed it again, and it closed over you like cold porridge.
          {companion|Your companion} stood rubbing {companion.their} arms. “I’ll be back tomorrow,”
          {companion.they} said, into your ear. “We’ll go day about.”

          And you have, for years. You never meet, except in the instant of changing over, but you
          leave each other things: a pie, a joke, news of {loved|the people you love}. It is the
          best friendship that you know of. Once you were a day late, and once, when it was spring,
          a week. It was never mentioned.

          You are facing the path. It is a beautiful morning, and so was yesterday, and so have a
          good many been. Something has begun to grow on your north side.
        question: How long will you go on thinking well of {companion.them}?
