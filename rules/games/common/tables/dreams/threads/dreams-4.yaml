# Dreams that return: a mill, a flag and a tall story.
threads:
  the-dry-mill:
    title: The Dry Mill
    tone: dream
    themes: [being-watched, starvation]
    parts:
      wheel:
        gist: a village mill runs on their fear, and has been slowing
        text: >-
          A miller is showing you his wheel. It stands in a dry ditch, going round. “That’s you,” he
          says. “That’s you thinking about {fear|what you are afraid of}.” It speeds up. “There, you
          see? Lovely.”

          It has ground the corn for this village ever since you first took fright. Two hundred
          people live on it. They get their best work done at about four in the morning, and there
          is a little picture of you over the flour bin, looking anxious.

          He does not like to bring it up. But since you have been going about with {companion|those
          friends of yours}, there have been whole nights when it hardly turned, and last week it
          stopped during a song. With the harvest coming in, people would just like to know your
          plans.
        question: Do you promise to keep worrying, or tell him that you mean to stop?
        choices:
          Promise to keep worrying: helpers
          Say that you mean to stop: trials
      helpers:
        gist: the villagers come to help them worry, and are too kind
        text: >-
          You promised to keep the mill turning, and the village is determined that you shall not do
          it all alone. Every night a few of them walk out to your camp, through {weather|the dew},
          to remind you about {fear|the worst}. They have no gift for it. “Dreadful, I should
          think,” they say, tucking you in. “Have you got enough pillow?”

          They bring the new bread. They bring the baby, who is named after you. The smith sits by
          your head until morning, saying “Woe” now and then, and getting on with his knitting. You
          have never slept so well in your life.

          Tonight the miller comes himself. The wheel is down to one turn an hour, and all the
          harvest is still in the sack. He thinks that it may be the company.
        question: Do you let them stay, or send them home and do it properly?
        choices:
          Let them stay: backwards
          Send them home: loaf
      trials:
        gist: the miller tries running the mill on their other feelings
        text: >-
          You told the miller that you do not mean to spend your life afraid of {fear|things}, and
          he said that he had had a good run. Now he has you up in the loft, with a leather belt
          round your middle, seeing what else you have got.

          Your temper threw a sack through the wall. Your conscience runs sweetly, but only for
          other people’s corn. Your opinion of {companion|your companions} goes first one way and
          then the other, and would do for a churn.

          “There’s this,” he says, from underneath. “What’s this great thing, that’s not connected
          to anything?” You say that it is only that you would like to {hope|get where you are
          going}. He whistles. He could try it, but he will not answer for the building. Otherwise
          he supposes that there is the stream.
        question: Do you send him back to the stream, or let him hitch up your hope?
        choices:
          Let him use the stream: stream
          Hitch up your hope: rolling
      backwards:
        gist: the wheel stops, then turns the other way, on care for them
        text: >-
          You let the villagers stay, and at last there came a night when you did not think about
          {fear|your fear} at all. Far off, the mill wheel creaked and stood still. Nobody
          reproached you. They said that they had always wanted to try acorns.

          You lie and look at them, asleep all round you in their boots. The smith has a cough. That
          baby ought to have a warmer hat. And who is going to see to the miller’s roof, at his age,
          and what will they all do in the spring?

          There is a shout from the valley. The wheel is going like a top, the other way round. The
          miller comes up at dawn, white to the eyebrows, with a pinch of it for you to feel. “Now
          that,” he says, “is cake flour.”
        question: Who keeps your wheel going, that way round?
      loaf:
        gist: they grind the whole harvest, and meet those raised on it
        text: >-
          You sent the villagers home, and lay by yourself and thought about {fear|the thing that
          you are afraid of}, right through, from one end to the other. You had never been to the
          other end. The mill ground the whole harvest by dawn, and they had to throw water on the
          axle.

          You come down weak as a string, and are given the first loaf on the step. The children
          gather to watch you eat. You have not really noticed them before. They look strangers
          straight in the eye. One is leading a bull about by the ear.

          “Never been frightened, any of them,” says the miller. “It’s the bread. It’s all been done
          for them, you see.” The smallest takes your sleeve, and says that she will walk you back.
        question: What have you been through, so that somebody else need not?
      stream:
        gist: the mill goes back to water, and they get their nights back
        text: >-
          You sent the miller back to his stream. It was there all along, behind a board; they only
          gave it up because you were steadier. He and {companion|his boy} knock out the peg that
          joined the wheel to you, and he gives it to you to keep. It is worn as smooth as a spoon.

          That night you wake at four, as always, and start thinking about {fear|the usual subject},
          and there is nothing on the other end. It spins a little, and runs down. Nobody needs it
          for anything.

          You get up and go outside. You have been awake at this hour for half your life and never
          seen it. There is a smell of wet stone, and one green streak. Down in the valley they are
          all lying in, because the stream is low.
        question: What will you do with four in the morning, now that it is yours?
      rolling:
        gist: hitched to their hope, the mill sets off across country
        text: >-
          You let the miller hitch up your hope. He threw the lever, and asked you to think, gently,
          about how you would like to {hope|get there at last}. The wheel did not go round as it
          used to. It dug in.

          The mill has now been travelling for three days. Fright will turn a thing on the spot for
          ever, the miller shouts, but this stuff seems to want to get somewhere. The village is
          following in carts. You grind people’s corn as you pass, and hand it down to them at the
          far end of their fields.

          {companion|The miller’s boy} has been on the roof with a map, and reports that you are not
          making for {ahead|the next town} at all. You have been bearing steadily off to the left.
          The mill seems quite certain.
        question: Where is it going, if it knows better than you do?

  the-flags:
    title: Word Is Sent
    tone: dream
    themes: [being-watched, unreality]
    parts:
      blanket:
        gist: by accident they signal that their great hope has come true
        text: >-
          There is a man on the hill above your camp, sitting by a flagpole. He has always been
          there, on one hill or another. On the next hill there is a woman watching him, and so on,
          out of sight. Their job is to pass the word, if ever you should manage to {hope|do what
          you have always hoped to do}. You are to let him know by waving something large.

          This morning you shake out your blanket.

          You see him stand up. You see him clap a hand to his mouth. The flag goes up in jerks, a
          glorious yellow, creased from the box, and before you can shout there is a speck of yellow
          on the next hill, and the next. Somewhere towards {ahead|the horizon}, bells begin.
          “What’s all that about?” says {companion|one of your companions}.
        question: Do you let the news go, or run after it?
        choices:
          Let it go: feast
          Run after it: hills
      feast:
        gist: the whole country celebrates what they have not yet done
        text: >-
          You let the flags go up, and now everybody thinks that you have done it. You are carried
          into a town on a door. There is an ox roasting, and a choir, and a model of you in butter.
          You had no idea that so many people wanted you to {hope|succeed}. They had not liked to
          say, in case it put you off.

          You keep meaning to mention the blanket. But it is interesting to be looked at like this,
          and you notice that you have begun to sit differently. {companion|One of your companions},
          who knows, is eating steadily and looking at the roof.

          Now someone is banging a jug. They all turn their chairs round. They want to hear how you
          did it, from the beginning, leaving nothing out.
        question: Do you make something up, or tell them about the blanket?
        choices:
          Make something up: method
          Tell them about the blanket: rehearsal
      hills:
        gist: always one hill behind the news, they meet its keepers leaving
        text: >-
          You ran after the flags, and have been one hill behind them for nine days. At every top
          the keeper is packing, and wrings your hand. They have been up there ever since you first
          wanted to {hope|do something with your life}. One has taught himself the harp. Two of
          them, who have been looking at each other across a valley all that time, are running down
          their hills as you pass, and you have not the breath to tell them.

          You had supposed that the news was for some king. But the hills are getting lower, and you
          have begun to know the gates. The line is heading for {home|the place where you started}.

          On the last rise the keeper is folding her flag. “It’s been delivered,” she says. “Go on
          down. They’ve waited up.”
        question: Who do you suppose has been waiting for the news?
        then: wall
      wall:
        gist: the news was for the child they used to be
        text: >-
          You have followed the false news to the end of the line of flags, within sight of
          {home|your old home}. There is no crowd. There is a child sitting on a wall, long past
          bedtime, in a coat that you remember growing into.

          The child looks you over, and is polite about it. You had been expected to be taller. “It
          went yellow,” the child says. “I saw it. So we did it? It all comes out right?”

          At that age, you can hardly have known that you would want to {hope|do what you have set
          out to do}. But it was the same wanting, before it had anything to be about. There is a
          small box on the wall, tied up with a great deal of string, that has been kept for today.
        question: Do you say yes, or say not yet?
        choices:
          Say yes: box
          Say not yet: along
      method:
        gist: inventing how they did it, they find that it would work
        text: >-
          You got to your feet at the feast, and began making up how you came to {hope|do it}. You
          said that first you had to stop waiting until you were ready. That went down well. You
          said that you then went and asked a certain person, whom you had been avoiding, and you
          were surprised to hear which name came out. You put in a setback, for realism. You got
          round it rather neatly.

          About two thirds of the way through, you slow down. You go back over the last bit in your
          head. There is nothing wrong with it. It would work.

          “And then?” they say. But you are climbing over the table, with one foot in the butter,
          shouting to {companion|the others} to get the packs, and asking if anybody happened to
          write that down.
        question: What was the first step, and who was the certain person?
      rehearsal:
        gist: everyone is relieved, since the celebration was not nearly ready
        text: >-
          You told the whole feast that you had only been shaking a blanket. There was a silence,
          and then the mayor said, “Oh, thank goodness.”

          The ox was raw in the middle. The choir has only learned the first verse, and the thing
          with the forty ribbons did not go off at all. They would have been ashamed for the rest of
          their lives. They had always known that you would {hope|do it}, and it had simply crept up
          on them.

          They walk you and {companion|your companions} to the gate, making lists. The man is
          already climbing back to his flagpole. “We don’t want to hold you up,” the mayor says,
          “but if you could possibly take your time? Go the pretty way. Have a few days off. We’d
          like to get the ribbons right.”
        question: What will you stop for, now that you have been asked not to hurry?
      box:
        gist: they tell the child yes, and are given the prize in advance
        text: >-
          You told the child on the wall that yes, it all comes out right. The child nods, and lets
          out a long breath, and you feel it go out of your own shoulders, where it has been for
          years. “Then I can go to bed.”

          First there is the box. The string takes some time. Inside is the best thing that you
          owned in the world, which you had always thought that you lost. You remember now. You put
          it by, for whoever managed it.

          You carry the child in, and come out again, and stand in the road. You have been paid, and
          there is nothing for it now but to {hope|go and do it}. It feels quite different, as an
          errand. All the way back the flagpoles are bare, and the hills are just hills.
        question: What was in the box?
      along:
        gist: the child comes along, to see what is keeping them
        text: >-
          “Not yet,” you told the child on the wall, and explained about the blanket. You expected
          tears. You had forgotten what you were like.

          “Well, what have you been doing?” You say that it is not so simple to {hope|do a thing
          like that}. You mention money, and the state of the roads. You bring up {creature|some of
          the things that you have met}, to show what you are up against, and the child says,
          “Really? How close?” and makes you go through it twice. It does sound rather good.

          The box is put back in its hole in the wall. Then the child gets down, and takes hold of
          your pack strap. “I’d better come,” the child says. “You’ve been having all this, and not
          even liking it.”
        question: What will the child make you stop and look at tomorrow?

  the-tall-story:
    title: As I Always Tell People
    tone: dream
    themes: [body-horror, confinement, violence]
    parts:
      nine:
        gist: a loved one’s boasts about them keep coming true
        text: >-
          You are <<nine feet|three metres>> tall this morning, and you know whose fault it is.
          {loved|Someone you love} has been talking about you at the market again. It has been going
          on since you left: you wake up able to speak to horses, or owning an island. Just now you
          are also giving off a faint light.

          You find {loved.them} on an upturned tub, telling half the town about you and {creature|a
          band of robbers}, and what you managed with only a spoon. The spoon appears in your hand.

          “Here’s the very person,” {loved.they} {loved?says:say}, and then, more quietly, “Don’t be
          cross. I’ve said that you’ll wrestle the oak.” It stands at the end of the green. It has
          not been thrown in three hundred years.
        question: Do you go along with it, or ask for the boasting to stop?
        choices:
          Go along with it: bout
          Ask for it to stop: glow
      bout:
        gist: they are beating the oak when the boaster’s voice gives out
        text: >-
          You went along with the boasting, and have been wrestling the oak since noon. It is a
          cunning old fighter, whose method is to stay where it is. But {loved|the one you love} is
          up on the tub, telling everyone what you are like, and with each sentence you put on a
          stone. You once carried a bridge to a better river. You have never been afraid of
          {fear|anything}. A root comes up, and then another, and {companion|someone in the crowd}
          starts taking bets.

          You have the whole tree off the ground when you hear a croak. Six hours is a long time to
          shout. {loved|The one you love} has a hand to {loved.their} throat, and {loved.their}
          mouth is going, and nothing is coming out.

          Your sleeves are beginning to feel long.
        question: Do you hold on by yourself, or put down the tree and go over?
        choices:
          Hold on by yourself: three
          Put it down and go over: turn
      glow:
        gist: the boasts stop, and all wear off but one
        text: >-
          You asked for the boasting to stop, and {loved|the one you love} got down off the tub and
          promised to say nothing about you that was not strictly true. The oak has been given a
          walkover. By evening you were your own height. The horses have gone back to making noises.

          It is restful, and a little flat. But tonight you get up to see to the tent, in
          {weather|the small hours}, and find that you can see the pegs. You are still giving off
          the light.

          You go and complain, and {loved|the one you love} is indignant. “I’ve kept my word.
          There’s only one story that I tell now, and it happened, and nobody even listens.” You
          hold up your hand, and you can both read the labels on the jars by it.
        question: Do you let it be, or ask to hear the story?
        choices:
          Let it be: lamp
          Ask to hear it: story
      three:
        gist: unaided, they hold the oak up for a count of three
        text: >-
          You held on. With nobody to boast for you, it all ran out, the <<nine feet|three metres>>
          and the bridge and the spoon, until there was only you, as you came from {home|home},
          underneath an oak. {companion|Someone} counted. You kept it up for three.

          Then it sat down in its hole again, and you were pulled out by the ankles, and the oak was
          declared the winner.

          {loved|The one you love} has been a week getting {loved.their} voice back, and you creep
          up behind the market to hear what has been made of it. Three days, you expect. A forest.
          “Three,” {loved.they} {loved?is:are} saying. “One, two, three. And that was with no help
          from me.” Somebody says that it does not sound like much. “No,” {loved.they}
          {loved?says:say} happily. You wait, and stay exactly the size that you are.
        question: What have you really done that needs nothing added?
      turn:
        gist: they take over the tub, and boast about their loved one instead
        text: >-
          You put the oak back and went over, getting smaller all the way, and saw to it that
          {loved|the one you love} had something hot with honey in it. The crowd is turning ugly, in
          a mild way. They were promised a marvel. Somebody asks who that is, anyway, who does all
          the shouting.

          “Who is that?” you say. You find that you are on the tub. You only mean to give them the
          facts, but the facts do not seem to get it across, so you round them up a little. Then you
          tell what is still said all round {home|your part of the world}, and put in a bear.

          There is a creak behind you, and a shadow falls over the market. A very large hand comes
          down, still holding the cup, and picks the oak like parsley.
        question: What did you tell them, and how much of it was true?
      lamp:
        gist: the light comes on whenever they are being spoken of
        text: >-
          You did not ask what the story was, and you have taken the light away with you on the road
          to {ahead|the next place}. It is not on all the time. It comes for about as long as it
          takes to tell something, mostly on market days, and {companion|one of your companions} has
          learned to have the mending ready.

          Then there is a night when you have done nothing to be proud of for weeks. You are lying
          awake, a long way from anyone who knows you. It is far too late for there to be a market,
          or a soul about.

          The roof of the tent turns slowly gold. Somewhere {loved|the one you love} cannot sleep
          either, and is telling it to nobody at all.
        question: What do you say back, in case it works both ways?
      story:
        gist: the one true story is so small that they had forgotten it
        text: >-
          You asked to hear the one true story, and {loved|the one you love} is suddenly shy, and
          tells it to the table. It takes about a minute. It was a wet day, near {home|home}, and
          {loved.they} had dropped something, and you came back. That is all. You had got quite a
          long way ahead, and you looked round, and came back.

          You have no memory of it whatever.

          “I used to start with that one,” {loved.they} {loved?says:say}, “and people would wait for
          the rest. They couldn’t see it. So I put in a few robbers, and made you taller, to give
          them the idea.” By now the room is so bright that the neighbours have come out to look. “I
          never got it anywhere near.”
        question: >-
          What small thing do you remember of {loved.them}, that {loved.they} will have forgotten?
