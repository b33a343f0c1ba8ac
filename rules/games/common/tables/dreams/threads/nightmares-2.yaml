# Nightmares that return: a sightseer, a man in a shed, and the end of the story.
threads:
  the-sightseer:
    title: The Sightseer
    tone: nightmare
    themes: [abandonment, being-hunted, being-watched, eye-harm, guilt, losing-yourself, unreality]
    parts:
      view:
        gist: a traveller who uses places up asks the way to their home
        text: >-
          A pleasant man with a folding stool has fallen in with you on the road. He asks good
          questions, and you have been telling him about {home|the place you come from}
          <<for miles|for ages>>. You have never done it so well.

          At the top of a rise there is a waterfall. He unfolds the stool and looks at it, greedily,
          with his lips a little apart. “There,” he says. “I’ve seen that.”

          It is still there. Water goes over a rock. You cannot think why anyone would turn their
          head, and down in the village they are coming out of their houses with bundles, and
          walking off in different directions.

          “Now, this place of yours,” he says. “Is it left at the fork?” It is.
        question: Do you tell him the truth, or send him the wrong way?
        choices:
          Say that it is left: near
          Say that it is right: astray
      near:
        gist: almost home, with one night left to put him off
        text: >-
          You told the man with the folding stool the true way to {home|the place you come from},
          and have been unable to get ahead of him since. He has seen {behind|the last town}. He has
          seen a famous bridge, and the autumn. Behind you the country lies like a plate that has
          been wiped with bread.

          Tonight you are one hill short. You can smell the smoke, and you know whose it is.

          “I hope that you haven’t overpraised it,” he says, polishing his eyelids with a corner of
          silk. “People do. I’d hate to climb all that way for nothing.” He waits. You know every
          mean thing that there is to know about the place. It would have to be convincing.
        question: Do you take him over the hill, or run the place down?
        choices:
          Take him over the hill: missed
          Run the place down: sneer
      astray:
        gist: he uses up other people’s homes, and begins to suspect
        text: >-
          You sent the man with the folding stool the wrong way, and went along to make sure. Each
          time you come to somewhere nice, you pass it off as {home|your home}, and he sits down and
          sees it. You have spent five villages so far, and an island. The people pass you on the
          road afterwards, not even crying.

          “It’s odd,” he says tonight. “None of them has been quite as you described. I begin to
          think that the best of it was in the telling.” He is looking at you rather attentively,
          and feeling for the catch of the stool.

          There are lights in the next valley. {companion|One of your companions} once mentioned
          being happy there.
        question: Do you point out the lights, or let him look at you?
        choices:
          Point out the lights: last
          Let him look at you: seen
      missed:
        gist: he sees all of home but the one thing never mentioned
        text: >-
          You took him over the hill, and he has unfolded his stool, and he is seeing {home|the
          place you come from}. He goes by your description. He has the roofs, and the way that the
          evening comes, and the place where you used to sit. Each goes out as he gets to it. It
          takes a quarter of an hour.

          “Thank you,” he says, and wipes his eyes, and goes.

          You walk down through some buildings. Round the back of one there is a drain with a
          cracked cover, which you never mentioned, because you had never given it a thought. It is
          so dear that you can hardly look. Everyone you grew up with is already there, crouched
          round it, holding out their hands. They shift up to make room.
        question: What else did you leave out, that might still be there?
      sneer:
        gist: they save home by despising it, and home overhears
        text: >-
          You ran the place down. You gave the man with the stool the truth about {home|the place
          you come from}: the smallness, the smell, the same six remarks. You did the voices. You
          had thought that you would have to make some of it up, and it kept coming, for hours, from
          somewhere quite near the top.

          “Dear me,” he says. “I’m obliged to you,” and he takes the other road.

          It is saved. You go up the hill to look at it, and there they all are just over the brow,
          where they have been since dusk, with a cloth spread on the grass to surprise you. It is a
          very still night. Somebody has started putting the cups back in the basket.
        question: Which of the things that you said will they know you meant?
      last:
        gist: home is the only place left, and everyone is coming
        text: >-
          You pointed out the lights, and the man with the stool saw them, and since then
          {companion|your companion} has not told any stories. After that it was easy. You have led
          him round the whole world, always a little to one side, and tonight he finishes it, and
          thanks you, and folds up.

          So you go back to {home|the place you come from}, the only place left that is anywhere. It
          shines. You never knew that it had so many corners.

          Then you see the hills. They are grey with people, from all the places that you spent,
          standing quietly in their millions with their faces turned this way. They only want to
          look. The front row has brought stools.
        question: Who do you let in?
      seen:
        gist: he looks at them instead, and home is spared
        text: >-
          You let the man with the stool look at you. Nobody has ever done it so thoroughly. He gets
          the way you stand, and what you were like when small, and every lane that you have kept of
          {home|your old home}. “There,” he says gently. “I’ve seen that.” He is quite full, and
          will not trouble with the original.

          You feel no different. You go down to the camp, and {companion|one of your companions}
          moves a pack so that you can sit, as one would for anybody.

          You tell them that you have saved everything you love. They wait politely until the noise
          has stopped. Somewhere a long way off the evening is coming over those roofs, perfect.
        question: What was it about you that people used to turn their heads for?

  the-man-in-the-shed:
    title: The Man in the Shed
    tone: nightmare
    themes: [abandonment, captivity, confinement, cruelty, death-of-loved-ones, dying, fire, guilt,
      storms]
    parts:
      shed:
        gist: a man has been doing most of their fearing for them
        text: >-
          There is a shed behind the camp that you have never noticed, and it is rattling. Inside,
          on a bucket, sits a thin man with his hair stuck to his forehead. He is terrified of
          {fear|the thing you never mention}. You have never seen it done so well.

          “Oh, it’s you,” he says. “You’re not meant to come round the back.” He does yours, he
          explains. He has done since you were small. What you get is only what slops over.

          You had always thought of yourself as bearing up rather finely. You look at the two
          grooves that his heels have worn in the floor.

          “I don’t like to ask,” he says, “but I’ve never had an evening off.”
        question: Do you leave him to it, or take the bucket for an evening?
        choices:
          Leave him to it: bold
          Take the bucket: bucket
      bold:
        gist: he takes all of it, and they become dangerously brave
        text: >-
          You left the thin man in his shed, where he is afraid of {fear|the usual thing} so that
          you need not be, and he has taken your visit as a complaint. Nothing slops over now. You
          have been magnificent. You strolled up to {creature|something with horns} and made a
          personal remark. The others have begun to follow you anywhere, and you have been taking
          them.

          Tonight you are about to lead them over a mountain that smokes a little, and the shed,
          which keeps up, is shaking so that the nails are walking out of it.

          “There’s something particular,” he calls through the boards. “It isn’t just the usual. I
          could pass you a spoonful, so you’d know what. Only they’re all looking at you, and it
          would show.”
        question: Do you stride on, or take the spoonful?
        choices:
          Stride on: quiet
          Take the spoonful: spoon
      bucket:
        gist: they bear the whole fear, and he is late back
        text: >-
          You took the thin man’s place on the bucket, for one evening, and now you know what it is
          to be afraid of {fear|the usual thing} with nothing held back. It has rooms in it. It has
          seasons. Your heels fit the grooves.

          That was some nights ago. Through a knothole you can see him by the tents, getting on well
          with {companion|your companions}. He has filled out. He has been paddling, and somebody
          has shown him how to whistle.

          At last he comes and stands outside the door. “I know, I know,” he says. “I’m just
          coming.” The latch does not lift. “It’s only that there’s to be a pudding tomorrow, and
          I’ve never seen one. But you say, and I’ll come in.”
        question: Do you give him another day, or call him in?
        choices:
          Give him another day: own
          Call him in: back
      quiet:
        gist: the shed falls silent, and nothing will warn them again
        text: >-
          You strode on, and the others came after, and halfway up the mountain the thin man’s shed
          gave one long shudder and stopped.

          You look in. There is the bucket, and a hat. The door has been opened from inside, and the
          footprints are very far apart. Whatever he knew, it was enough to make him leave a steady
          job.

          You try thinking about {fear|the old thing}, and it is like thinking about turnips. You
          try the rest, one after another. What a lovely evening it is. All the animals are running
          one way, and the ground is ticking, and {companion|one of your companions} has you by the
          sleeve and is screaming something, with such a comical face. You sit down to enjoy the
          view.
        question: What has your fear been right about?
      spoon:
        gist: a spoonful shows them what he is really afraid of
        text: >-
          You stopped, with everyone looking, and the thin man passed a spoon out between the boards
          of the shed. You expected the old worry about {fear|the usual thing}, and that is there,
          on top, like the skin on milk.

          Under it is what he has been getting lately. It is someone cheerful, who walks in front.
          It is someone who cannot be made to see that anything is the matter, and has a sweet
          smile, and will be the end of everyone here. You have never met with anything so dreadful.
          You look wildly round for it, and the others all flinch.

          “Yes,” says the thin man. “I’ve been doing theirs as well. It’s all been the one thing,
          for a while now.”
        question: When have the others been right to be afraid of you?
      own:
        gist: at the bottom of the fear is the first owner’s name
        text: >-
          You gave the thin man another day, and then the summer. You have stayed on the bucket, in
          terror of {fear|the usual thing}, and with practice you have got right down to the bottom,
          where there is a maker’s mark and an owner’s name. The name is his.

          It was never yours at all. He had it first, and found someone who would hold a little, and
          has been passing it out to you ever since, a drop at a time, until you were fit to take
          the lot. He is over the hills by now.

          {companion|One of your companions} has sat down against the wall of the shed, in the sun,
          without a care. There is a gap in the boards just there. It would only be what slops over.
        question: Who did you catch your fear from?
      back:
        gist: he goes back to it, knowing now what he is missing
        text: >-
          You called, and the thin man came in at once, and sat down on the bucket, and went back to
          worrying about {fear|it all}, without a word of reproach. The air outside is like cake.

          But he knows about paddling now. He does the work as well as ever, and underneath it, very
          small, all day, you can feel him thinking about the pudding. That is what slops over,
          these days. It comes on you in the middle of good dinners, and on fine mornings, and
          whenever {loved|anyone} makes you laugh.

          You have had the shed moved farther off, and put some sacking round it. Tonight, in a
          lull, you hear him trying to whistle through his chattering, so as not to lose the knack.
        question: What do you leave outside the shed door?

  ever-after:
    title: Ever After
    tone: nightmare
    themes: [abandonment, confinement, corpses, death-of-loved-ones, dolls, dying, guilt,
      losing-yourself, self-harm, unreality]
    parts:
      chairs:
        gist: the world will be put away once they get their wish
        text: >-
          You go back for a glove, and find them taking down {behind|the last town}. The road is
          being rolled. Two women are walking a hill onto a cart, a corner at a time.

          “We shan’t need it again,” says the foreman. “You don’t come back this way.” You ask what
          he means, and he is surprised that nobody has said. It has all been put up so that you can
          {hope|get what you most want}. When you do, that’s the end, and everything goes back in
          the boxes.

          You ask about the people. He shows you the boxes for the people. They are lined with
          baize, and have air holes.

          “Not long now,” he says. “You’re doing ever so well.” Up the road, {companion|one of your
          companions} is calling you to hurry.
        question: Do you press on, or start to dawdle?
        choices:
          Press on: eve
          Dawdle: thin
      eve:
        gist: on the last evening, a companion asks what comes afterwards
        text: >-
          You pressed on, though you know that the world is to be packed away as soon as you manage
          to {hope|get what you most want}, and it is going to be tomorrow. There is very little
          left now: a path, a bush, one evening. Men are standing about behind the bush with dust
          sheets.

          {companion|One of your companions} has not been told, and is mending a strap that will not
          be needed.

          “I’ve been thinking about afterwards,” {companion.they} {companion?says:say}. “I might
          keep goats. You could come and stay.” The foreman tiptoes up behind, measures
          {companion.them} with a rule, and signals for the medium size.

          “You’re quiet,” says {companion|your companion}. “Aren’t you pleased?”
        question: Do you talk about goats, or tell the truth?
        choices:
          Talk about goats: after
          Tell the truth: whose
      thin:
        gist: they put it off for years, and the world wears out
        text: >-
          Since the world is to be packed away as soon as you manage to {hope|get what you most
          want}, you have taken care not to. It has been sixty years. You have had to be quite
          clever, because chances keep being left in your way.

          None of it was built to last so long. The sky has been turned twice. You can see the darns
          in {weather|the rain}. The same eleven people are doing everybody, running round behind
          the houses to be in time, and they have begun to fall asleep in the middle of being your
          friends.

          Tonight {companion|one of your companions} sinks down beside you, grey with tiredness, in
          somebody else’s hat. “Please,” {companion.they} {companion?says:say}. “It’s just through
          there.”
        question: Do you hold out, or let them finish?
        choices:
          Hold out: alone
          Let them finish: flat
      after:
        gist: they get their wish, and nobody packs them
        text: >-
          You talked about goats until it was light, and then you went up the path, and they all
          stood with their caps off, for the time had come for you to {hope|get what you most
          wanted}. It was everything that you had thought. Behind you there was a soft noise of
          lids.

          Now the bush has gone, and the path. {companion|Your companion} went in without any fuss,
          still holding the strap. The foreman ticks off the last cart, and climbs up, and you ask
          which box is yours.

          “Oh, you don’t go in a box,” he says. “You’re happy ever after.”

          The cart gets smaller. There is no ground, exactly, and nothing that you could call a
          colour. And you are happy. You can feel that it is not going to wear off.
        question: What would you have asked them to leave out for you?
      whose:
        gist: the foreman has mistaken whose story it is
        text: >-
          You told {companion|your companion} the truth, that everything goes in the boxes once you
          manage to {hope|get what you most want}. There was a silence. Then the foreman came out
          from behind the bush, turning over his papers.

          “Who did you say it was all for?” he asks. He looks at you, and at the paper, and at
          {companion|your companion}. “Oh, I am sorry. It’s this one’s. It’s all for the goats.” He
          rubs something out. “You’re the friend who wanted something. It’s a lovely part. People
          often wonder if you got it.”

          The men with the dust sheets have turned a little. Someone holds a rule against your back.
          Quite close by, with a terrible tinkling, a goat comes round the bush, and {companion|your
          companion} looks at it, and at you.
        question: What do you say to someone so near to being happy?
      alone:
        gist: everyone packs themselves away, and leaves the wish on a stool
        text: >-
          You held out. You told them that you did not feel ready to {hope|get what you most want},
          perhaps in the spring, and {companion|your companion} nodded, and went and got into a box,
          and pulled the lid over from inside.

          Everyone in the world has done it now. They left things as nice as they could. You keep
          the world going by yourself: you haul the sun up, and run down and are the baker, and come
          round the counter and buy a loaf. Some days you quarrel about the change.

          They put the ending on a stool in the middle of the square, under a cloth, where you could
          not miss it. You dust round it. It has been such a help, having something to look forward
          to.
        question: What would you be, with nothing left to want?
      flat:
        gist: they finish at last, and have to pretend to want it
        text: >-
          You said that you would let them finish, and the eleven of them have washed their faces
          and lined up, swaying. All that is left is for you to {hope|get what you most wanted}. You
          go through. It happens. You stand there.

          Nothing closes. The foreman comes over and speaks low. “You have to still want it,” he
          says.

          You look for the wanting. You had it for so long, and you kept it down so carefully, every
          day for sixty years, for their sake. You find the place where it used to be. Along the
          line, the smiles are beginning to shake.

          “Never mind,” says the foreman, and his voice cracks. “We’ll get you a new one. Places,
          everybody. From the cradle.” And {companion|your companion} picks up one end of a hill.
        question: What will you be careful to want, this time?
