# Dreams that return: an echo, a gaol and a hill.
threads:
  the-echo:
    title: Minding the Echo
    tone: dream
    themes: [being-watched, guilt, unreality]
    parts:
      stool:
        gist: standing in for an echo, they must repeat a loved one’s discouragement
        text: >-
          The echo has had to go and see its sister, and you are minding the valley. There is a
          stool behind a juniper bush. The work is simple: you give back what you are given, in the
          same voice, and add nothing. So far you have had sixteen hellos, and a rude word from
          {companion|a shepherd}.

          Towards evening someone comes out on the far side, alone, and you nearly fall off the
          stool. It is {loved|someone you love}, with no idea that you are within a hundred
          <<miles|kilometres>>. {loved.they} {loved?looks:look} about to be sure that there is
          nobody there. You have never seen that face when it was not being looked at.

          “I’ve made a mess of it all,” {loved.they} {loved?calls:call}.

          It takes about three seconds to cross the valley.
        question: Do you give it back as it came, or say something else?
        choices:
          Give it back: cheering
          Say “No, you haven’t”: owed
      cheering:
        gist: their loved one is sorry for the echo, and comes to help
        text: >-
          You did your job as the echo. “I’ve made a mess of it all,” you called, and across the
          valley {loved|the one you love} looked up, shocked. It sounded so much worse coming from
          somebody else. “Don’t talk like that,” {loved.they} shouted. “Talk like that,” you said.
          “I’m sure you did your best!” And you had to say that too.

          Since then {loved.they} {loved?has:have} come every evening, even in {weather|the wet}, to
          cheer the poor thing up. “You’re worth ten of them!” “People are very fond of you!” Back
          it all goes, and each night {loved.they} {loved?walks:walk} home a little straighter,
          pleased to be doing some good.

          Tonight {loved.they} {loved?has:have} brought something in a basin, with a cloth over it,
          and {loved?is:are} looking for a way across.
        question: Do you keep out of sight, or let yourself be found?
        choices:
          Keep out of sight: practice
          Let yourself be found: found
      owed:
        gist: the real echo returns, and the words must still go somewhere
        text: >-
          “No, you haven’t,” you called, which no echo has ever said before, and {loved|the one you
          love} sat down suddenly on the grass, and after a time went away, whistling.

          Now the real echo is back, and has found something behind the stool. It is “I’ve made a
          mess of it all,” still warm, going round and round in the bracken. You cannot just leave
          these lying about. What is called has to come back; it need not be at once, but it has to
          be somewhere. The echo explains this with difficulty, since you have to say it all first.

          {companion|A shepherd} helps you to get the thing into a jar. You can return it to its
          owner, at a time of your choosing. Or you can sign for it yourself.
        question: Do you wait for a good moment to return it, or keep it?
        choices:
          Wait for a good moment: pancake
          Keep it yourself: kept
      practice:
        gist: their loved one rehearses a speech to them, and gets it back
        text: >-
          You kept down behind the juniper, and {loved|the one you love} left the basin on a rock
          for the echo. It was dumplings. Now it is your last evening in the valley, and here
          {loved.they} {loved?comes:come} again.

          “Do you mind if I try something on you? It’s for somebody who’s off travelling. We don’t
          go in for this sort of thing, and I shall never really say it.” Then {loved.they}
          {loved?shuts:shut} {loved.their} eyes and {loved?says:say} it. It is quite short. It has
          your name at the front.

          You are allowed to lose the beginning; echoes often do. You give back all the rest, word
          for word, and forget to do the voice.

          There is a long pause on the other side. “Yes,” says {loved|the one you love}. “That’s
          just how I’d want it to sound.”
        question: What were the words?
      found:
        gist: found at last, they can only repeat, or decline to
        text: >-
          You stayed on the stool, and {loved|the one you love} has come round the juniper with the
          basin and found out who the echo is. “It’s you,” {loved.they} {loved?says:say}. “It’s
          you,” you say. You have so much to tell, all about {behind|the last town} and the road,
          and you have been at this job too long. You cannot start a sentence.

          {loved.they} {loved?sees:see} how it is, and {loved?sits:sit} down, and
          {loved?thinks:think}. “I’m all right,” {loved.they} {loved?offers:offer}, and you say it.
          “I’m getting enough to eat.” You say that, less firmly, and are handed the basin. “I ought
          to have written.” It goes on until the stars are out.

          “Well,” says {loved|the one you love}. “I should be getting back.”

          For the first time in the history of that valley, there is no echo.
        question: What would you say first, if you could start a sentence?
      pancake:
        gist: they return the words years later, at exactly the right moment
        text: >-
          You have carried that echo about in its jar for years, waiting for a good moment to give
          it back. Several times you have had your hand on the lid. But {loved|the one you love} was
          tired, or it was winter, and it would have gone in too deep.

          Now it is a bright morning, with the door open, and {loved.they} {loved?is:are} showing
          {companion|a visitor} how to toss a pancake. It goes up beautifully. It takes the lamp
          with it, and the lamp takes the shelf, and the flour comes down last, for quite a long
          time, over everybody.

          You ease off the lid. “I’ve made a mess of it all,” says a small, tragic voice from long
          ago.

          You have never seen anyone laugh so much. {loved|The one you love} has to be helped to a
          chair.
        question: What once seemed the end of the world to you, and is funny now?
      kept:
        gist: the words come out of them at last, and are answered
        text: >-
          You signed for the echo yourself, and {loved|the one you love} need never hear it again.
          It has been very little trouble. The jar rides at the bottom of your pack, muttering on
          the steep bits.

          Then comes an evening on the way to {ahead|the next place} when everything has gone wrong,
          and all of it was your idea. You walk off by yourself and throw the pack down, and hear
          something break. It is out before you can stop it, in your own voice, and it goes away
          across {land|the country} for <<miles|leagues>>. “I’ve made a mess of it all.”

          You count three, from habit. You do not know who is minding this one. There is a scrape,
          as of somebody getting up off a stool, and a breath that you would know anywhere.
        question: What comes back?

  the-gaol:
    title: Time to Serve
    tone: dream
    themes: [being-hunted, captivity, confinement, guilt]
    parts:
      sentence:
        gist: they give themselves up, at a gaol that has never been used
        text: >-
          You have come to give yourself up. It is about the day you {regret|did the thing that you
          cannot forgive}. Nobody else seems to be going to do anything, so you have walked to the
          nearest gaol and knocked.

          The gaoler has been there all his life, and has never had anyone. He runs ahead of you,
          moving seedlings off the bed. There is no judge, he says, so he generally leaves the
          sentence to the customer; and when you tell him how long you think it should be, he puts
          down the tray.

          “Nobody gets that,” he says. “I heard of a man who sold a whole town, and he only asked
          for the afternoon.” But he writes it on the door. He has to go on round the edge.
        question: How long did you ask for?
        then: hints
      hints:
        gist: the gaoler does all he can to make them escape
        text: >-
          You are still in gaol for the day you {regret|did what you did}, and the gaoler is doing
          his best. He leaves the key in the lock. He takes naps, and announces them. Every loaf has
          a file in it, and yesterday’s had so many that it would not cut. {companion|One of your
          companions} has been shown, twice, where a horse could be left.

          You have been stacking the files neatly in the corner.

          Tonight he brings your supper and stays, turning his cap round. It is not that he doesn’t
          like having you. But he has never seen anyone so good at it, and it is getting him down.
          He happens to have dug a tunnel. It is under the mat, and he has put in a handrail.
        question: Do you serve your time, or try the tunnel?
        choices:
          Serve your time: visitor
          Try the tunnel: chase
      visitor:
        gist: a second prisoner arrives, who has done exactly the same thing
        text: >-
          You put the mat back over the tunnel, and have gone on serving your time. The gaoler has
          been very quiet. Tonight there is a knock, and he shows in a second prisoner, a girl of
          about twenty with a bundle, who has walked here from {behind|the next valley} to give
          herself up.

          She sits on the end of the bed and tells it to the floor. You know how it goes before she
          gets there. It is the day you {regret|did what you did}, in every particular, only with
          her in it. She had not slept, and she did not know what you know now.

          “I’m out of my depth,” says the gaoler. “You’re senior. What does she get?” He holds out
          the chalk. “It’ll have to be the same for both, mind.”
        question: Do you give her what seems fair, or what you gave yourself?
        choices:
          What seems fair: owing
          What you gave yourself: two
      chase:
        gist: they escape, and the gaoler follows at a considerate distance
        text: >-
          You took the tunnel, and are on the run. The gaoler is after you. He rang the bell for a
          week first, to give you a start, and now he keeps about a field behind, calling out which
          way he means to look next.

          The trouble is that you have brought the cell door. You could not see how to leave it,
          with your sentence written on it for the day you {regret|did what you did}. You have
          carried it across {land|half the country} on your head, and it catches in things.

          Now there is a river, too wide to jump, and a family on the bank with a handcart,
          wondering what to do. Behind you the gaoler has stopped, and is taking a long time over a
          bootlace.
        question: Do you wait to be caught, or put the door down for a bridge?
        choices:
          Wait to be caught: custody
          Put it down for a bridge: bridge
      owing:
        gist: by their own ruling they have overstayed, and are owed the difference
        text: >-
          You took the chalk and gave the girl what seemed fair: to be sorry, and to say so where it
          would do any good, and one bad winter. She has served it and gone. The gaoler has been
          doing sums ever since.

          “Same for both,” he says. “Now, you’ve been at it since the day you {regret|did it},
          counting nights. So you’ve gone over.” He is afraid that the gaol will have to make it up
          to you. He takes you round to the yard, where {companion|a carter} is roping down a load.

          It is all the time that you spent on it. There are whole summers there, hardly touched.
          There are hundreds of those hours before dawn, done up in dozens, like candles. “You’ll
          want to use the evenings first,” he says. “They don’t keep.”
        question: What do you spend the first one on?
      two:
        gist: they share the sentence, and help the other prisoner to escape
        text: >-
          You gave the girl what you gave yourself for the day you {regret|did what you did}, and
          she thanked you. You stood it for three days. It was the way that she would not take the
          better blanket. It was hearing her wake before dawn and start going through it again, as
          though it might come out differently.

          You have begun leaving the door ajar. You have been at the bread. Tonight you take up the
          mat, and tell her that enough is enough. She says that she will go if you go first, as she
          does not care for tunnels. So you go, purely to show her the way.

          You come up in a hayfield, in the sun. Behind you the gaoler is paying the girl, who is
          his niece.
        question: What did you tell her, in the tunnel, that you had never told yourself?
      custody:
        gist: the gaoler recaptures them, and extends the gaol to the whole world
        text: >-
          You waited by the river with the cell door on your head, until the gaoler could not
          decently avoid catching you. He sees that you must have your sentence. He sits on the door
          and thinks, and then asks if you would object to his enlarging the premises.

          He chalks a small ring on the ground, and steps into it. “That’s outside,” he says. “All
          the rest is gaol.” It includes {home|your home}, and everywhere that you have ever wanted
          to see. You are to be confined there for life, on account of the day you {regret|did what
          you did}, and must put up with whatever it provides, including plums, music and people
          being glad to see you. It is not for the prisoner to say whether they are deserved.

          He waves, carefully, so as to stay in the ring.
        question: Which part of your punishment will you find hardest to accept?
      bridge:
        gist: the door becomes a bridge, and feet wear the sentence away
        text: >-
          You laid the cell door across the river, and the family went over with their handcart. You
          meant to pick it up again, but there was a man coming with some sheep. Then it was market
          day.

          You have been waiting on the bank for a gap. {companion|A pedlar} has been over twice.
          Every one of them walks straight down your sentence, in wet boots, and takes a little of
          the chalk away to wherever they are going. Nobody seems to feel the weight.

          Towards evening the gaoler comes up, and gets down on his knees, and goes over the boards
          from end to end. He remembers that it was about the day you {regret|did something}. “But I
          can’t hold you on this,” he says. There is only one word left, and it is “until”.
        question: Until what?

  the-hill:
    title: The Hill Has Been Thinking
    tone: dream
    themes: [fire, storms]
    parts:
      pebble:
        gist: the hill at home asks them to take word to a mountain
        text: >-
          There is a hill behind {home|the place where you grew up}. It keeps the wind off, and you
          have rolled down it, and it has never crossed your mind that it might be thinking about
          anything.

          “You get about,” she says. “Do you ever go near that mountain?” He is just visible, on
          clear days, a small blue notch on the edge of the world. She has been looking at him for
          forty thousand years. She does not want to rush into anything. But last spring he had an
          avalanche, and she thought that it might have been meant for her.

          A pebble works its way out of the turf and stops against your foot. It is warm. “Just give
          him that,” she says. “Don’t make a thing of it.”
        question: What do you remember best about that hill?
        then: mountain
      mountain:
        gist: the mountain has never noticed her, and she is waiting to hear
        text: >-
          You have carried the hill’s pebble by way of {behind|a great many places} to the foot of
          the mountain, and delivered it. He is magnificent. He talks for three days about his north
          face. When you can get a word in, you point out the hill, far away, with the smoke of
          {home|home} going up beside her.

          “Where?” he says. “Behind the sheep?”

          It is a long walk back. From ten <<miles|kilometres>> off you can see that she has had the
          buttercups out, all over, although it is nearly winter. You come up the last lane as
          slowly as you can.

          “Well?” she says. “You needn’t tell me at once. Did he say anything? Start with how he
          looked.”
        question: Do you make up a kind reply, or tell her the truth?
        choices:
          Make up a reply: letters
          Tell her the truth: rumbling
      letters:
        gist: their invented messages work too well, and the hill is leaving
        text: >-
          You told the hill that the mountain had always admired the hollow on her south side, where
          the snow goes first. She wanted more, and you have been supplying it ever since. You only
          walk as far as the next wood. He loves the way that she goes gold after the valley is in
          shadow. He thinks of her when he is a long way off and cannot sleep. It is surprisingly
          easy to come up with.

          Tonight there is a fence down, and a strip of bare earth behind her, a <<yard|metre>>
          wide. She has made up her mind to go to him.

          All round {home|your old home} people are holding on to their washing, in a wind that they
          have never felt before. {companion|A neighbour} gives you a look.
        question: Do you let her go, or own up?
        choices:
          Let her go: foothill
          Own up: turning
      rumbling:
        gist: the slighted hill resolves to become a volcano
        text: >-
          You told the hill that the mountain had never noticed her. She said that it was quite all
          right, and that she had only wondered. The buttercups went in.

          That was a week ago, and now the wells are warm all round {home|your old home}. Potatoes
          are coming up cooked. You climb to the top with {companion|a neighbour}, and find the
          sheep standing on alternate feet.

          “I had a great-aunt who went off,” says the hill. “They saw her in three kingdoms. They
          had sunsets for a year.” She has never tried it herself, being mostly chalk, but she feels
          that she has it in her. She would be careful of the gardens. She would just like, once, to
          be a thing that somebody had to look at.
        question: Do you talk her out of it, or stand back and let her try?
        choices:
          Talk her out of it: level
          Let her try: puff
      foothill:
        gist: she reaches the mountain, and sends a pebble home
        text: >-
          You let the hill go to her mountain, and went along to open the gates. She has settled at
          his foot. He has not said much, but he has remarked that he does not know why he should be
          so much more comfortable lately, and she is living on that.

          You come back to {home|your old home}, dreading the gap. It is certainly draughty. But the
          sun gets there two hours earlier, and it turns out that all this time there has been a
          lake behind her, with a village on it, whose people are standing in a row, staring at you.
          They had thought that it was their hill.

          In spring a carrier brings you a warm pebble. “He never says the sort of things that he
          used to send,” it says. “I miss those.”
        question: What do you put in your reply, under your own name?
      turning:
        gist: the hill learns who loved her, and turns round to look
        text: >-
          You owned up. You told the hill that the mountain never said any of it, and she stopped
          where she was, halfway across a turnip field.

          “Then who noticed about the snow?” You say that you did. “And going gold? And thinking of
          me when he couldn’t sleep?” You say that anybody from {home|round here} would have told
          her the same. “From where?” she says. She has been facing the other way for forty thousand
          years. She had thought that it was a sort of itch.

          It takes her all night to turn round. In the morning every path comes out somewhere new,
          and the whole green slope is leaning in, like someone at a cradle. {companion|A neighbour}
          waves a cloth. “Oh,” says the hill. “Oh, look. They’ve got little doors.”
        question: What do you point out to her first?
      level:
        gist: told that mountains wear down, the hill is content to wait
        text: >-
          You talked the hill out of going off. You tried dignity, and the gardens, and in the end
          you happened to mention the heap of gravel at the mountain’s foot. She asked where it came
          from. You said off the top: he loses about a finger’s breadth in a lifetime.

          She was quiet, and the wells cooled. “Then he’ll be my height,” she said, “in eleven
          million years.” You said that you were afraid so. “And rounder. And he’ll have had time to
          think.” You had never heard her so cheerful. “Why, it’s hardly worth starting anything.”

          So she will be keeping the wind off {home|your old home} for the present. Before you leave
          for {ahead|the road}, she asks how long you have been waiting for yours, whatever it is,
          and is too polite to laugh.
        question: What could you wait for, if you took it as she does?
      puff:
        gist: the hill erupts, very slightly, and somebody else speaks up
        text: >-
          You stood back, with everyone from {home|your old home}, and let the hill try to be a
          volcano. She went red. She strained until her gates flew open. At last there was a noise
          like a cork, and one ring of white smoke went up, about the size of a cartwheel, with a
          daisy in it.

          Far away, the mountain goes on looking at himself in a lake.

          “That was the finest thing I ever saw,” says somebody. It is the low, gorsy ridge just to
          her left, which you have always thought of as part of the way to somewhere else. He has
          been there since before there was grass. He has been edging nearer for most of that time,
          and you realise why the lane between them has got so narrow.
        question: Who has been beside you for a long time, without your looking round?
