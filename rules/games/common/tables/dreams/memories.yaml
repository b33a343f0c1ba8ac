# What happened on the road, met again on the way into a dream.
memories:
  storm-dream:
    of: storm
    tone: dream
    themes: [birds, storms]
    spare: true
    text: >-
      The storm comes back, the size of a hen, and stands about outside until you let it in. It
      falls asleep in your lap, still muttering. You follow it down.
    companion: >-
      The storm comes back, the size of a hen, to apologise to {who}. It has brought a hat that it
      took from someone else. You leave them to it.

  storm-nightmare:
    of: storm
    tone: nightmare
    themes: [being-hunted, body-horror, storms]
    spare: true
    text: >-
      The storm has been going from camp to camp, lifting the tents and looking at faces. It only
      got a glimpse of you last time. You get under the nearest dream and lie flat.
    companion: >-
      The storm is still going on inside {who}. You can see it when they yawn: the rain, the bent
      trees, a small figure waving both arms. You look away, and are elsewhere.

  strange-weather-dream:
    of: strange-weather
    tone: dream
    themes: [storms]
    spare: true
    text: >-
      That impossible weather has left a puddle in your hat. You drink it, to be tidy, and
      everything after this is slightly the colour of it.
    companion: >-
      {who} saved some of that impossible weather in a jar, and lets you have the first sniff. When
      your eyes stop watering, you are somewhere else.

  strange-weather-nightmare:
    of: strange-weather
    tone: nightmare
    themes: [possession, storms]
    spare: true
    text: >-
      You work out, on the edge of sleep, what was wrong with that weather. It was meant for some
      other kind of creature. It was getting the place ready.
    companion: >-
      Some of that wrong weather got into {who}, and has not come out. Their hair is still blowing
      in it, in the shut tent, as you go under.

  lost-dream:
    of: lost
    tone: dream
    spare: true
    text: >-
      The hours you spent lost have been handed in. Somebody found them in a hedge, hardly damaged.
      You are told that you may spend them on whatever you like, and you choose this.
    companion: >-
      {who} is leading you the wrong way again, with great confidence, and this time you keep quiet.
      It turns out that the wrong way was only long. It comes out here.

  lost-nightmare:
    of: lost
    tone: nightmare
    themes: [abandonment, losing-yourself, unreality]
    spare: true
    text: >-
      When you were lost, you came to a place where the party went both ways. The ones who went the
      other way are still out there, and think they are you. Tonight you get one of their dreams.
    companion: >-
      {who} is out in front, as on the day you were lost, saying that it’s just over this rise. You
      catch up at last, and it is only their coat. You go over the rise.

  hunger-dream:
    of: hunger
    tone: dream
    themes: [starvation]
    spare: true
    text: >-
      All the meals you have missed on this road have been kept warm for you, under plates, on a
      wall that runs beside the way into sleep. You eat as you go.
    companion: >-
      You have been listening to the stomach of {who} for days, and tonight you find that you speak
      the language. It is reciting a poem about dumplings. You drift off in the ninth verse.

  hunger-nightmare:
    of: hunger
    tone: nightmare
    themes: [being-watched, body-horror, cannibalism, self-harm, starvation]
    spare: true
    text: >-
      Your hunger has got out. It sits across the camp with its thin knees drawn up, looking at your
      companions one at a time, and then at you, with its eyebrows raised. You shut your eyes
      harder.
    companion: >-
      {who} has got so thin that the moon shows through. “I’ve eaten,” they keep saying, and hiding
      their left hand. You are glad when the dream changes, at first.

  thirst-dream:
    of: thirst
    tone: dream
    themes: [drowning, thirst]
    spare: true
    text: >-
      After all that thirst, sleep is a stone trough in the shade. You put your whole head in. When
      you lift it out, streaming, the day has been changed for another.
    companion: >-
      {who}, who was so thirsty, has been given a river to keep. They walk ahead of you into sleep
      with it slung over one shoulder, offering it to everybody.

  thirst-nightmare:
    of: thirst
    tone: nightmare
    themes: [body-horror, cruelty, guilt, thirst]
    spare: true
    text: >-
      You tip the waterskin, and out comes the sound of water, only the sound, on and on, soaking
      into the ground. Your tongue lies in your mouth like a stranger’s glove. It stays so through
      all that follows.
    companion: >-
      {who} asks you for water again, and sand runs out with the words. You have some. You have had
      some all along, behind your back. You carry it off with you into the dream.

  cold-dream:
    of: cold
    tone: dream
    themes: [body-horror, freezing]
    spare: true
    text: >-
      The cold that got into your bones on the road is being drawn out, in long clear rods, by
      someone who sells them to make windows. You go on, much lighter.
    companion: >-
      Everything that {who} said in the worst of the cold froze before you could hear it. Now it is
      thawing, all over the blankets, and some of it is very sweet. You doze off listening.

  cold-nightmare:
    of: cold
    tone: nightmare
    themes: [abandonment, body-horror, death-of-loved-ones, freezing, possession, self-harm]
    spare: true
    text: >-
      The cold left something in you, to keep its place, the way one leaves a glove on a chair. As
      you fall asleep you feel it come back and sit down.
    companion: >-
      {who} has stopped shivering, and says that it is really quite warm now, and is folding their
      clothes in a neat pile on the snow. You mean to go after them. You take a wrong turn.

  heat-dream:
    of: heat
    tone: dream
    themes: [thirst]
    spare: true
    text: >-
      The sun that beat on you so hard comes round after dark, with its hat in its hands. It had not
      known you were so small. It offers to light the next part gently.
    companion: >-
      {who} has peeled off the whole of that terrible hot day, in one piece, and hung it on a bush.
      You both sit in its shade until the dream is ready.

  heat-nightmare:
    of: heat
    tone: nightmare
    themes: [body-horror, thirst]
    spare: true
    text: >-
      The heat has softened you, and you have set again slightly wrong. There is a thumbprint in
      your side, a large one. You keep your arm over it through what comes next.
    companion: >-
      The heat has been at {who} again. You take their arm to help them along, and it draws out,
      <<a yard, two yards|a metre, two metres>>, like warm wax. You are still holding it when the
      scene changes.

  poison-dream:
    of: poison
    tone: dream
    themes: [body-horror, illness]
    spare: true
    text: >-
      The poison is leaving. It goes down your arm with its bundle on a stick, a small green person,
      saying that it has been thrown out of better bodies than yours. Peace follows.
    companion: >-
      You are drawing the poison out of {who} and winding it on a stick. It is a beautiful green.
      There is enough for a scarf, and you wear it into the dream.

  poison-nightmare:
    of: poison
    tone: nightmare
    themes: [body-horror, illness, possession]
    spare: true
    text: >-
      The poison never left. It has only been learning its way around, and tonight it finds the
      stairs to your head. What follows has its taste.
    companion: >-
      {who} is saying that they feel much better. The poison says it along with them, a little
      ahead, and has to wait for them to catch up. You back away into another dream.

  quicksand-dream:
    of: quicksand
    tone: dream
    themes: [confinement, drowning, dying, ghosts, suffocation]
    spare: true
    text: >-
      The ground takes you by the legs again, as it did on the road, and this time you let it
      explain. It only wanted to show you something. You are lowered through, and set down gently.
    companion: >-
      You pull {who} out of the sucking ground again, and they come up holding someone’s hand, who
      is holding someone else’s. It takes all evening. Everyone it ever swallowed walks off to
      supper, and you tag along.

  quicksand-nightmare:
    of: quicksand
    tone: nightmare
    themes: [abandonment, being-hunted, body-horror, confinement, death-of-loved-ones, drowning,
      suffocation, unreality]
    spare: true
    text: >-
      The quicksand kept a mould of your legs. It has been pouring things into it. You hear the
      latest pair go by outside the tent, getting the hang of your walk, and you sink.
    companion: >-
      You pulled {who} out of the quicksand; everyone saw. So you do not know who this is, still
      down there, with the same face, looking up through the grit as you sink past.

  thin-ice-dream:
    of: thin-ice
    tone: dream
    themes: [drowning, falling, freezing]
    spare: true
    text: >-
      The ice gives way under you again, and this time it is the crust of a pie, and warm
      underneath. You go down through the steam without a struggle.
    companion: >-
      {who} goes through the ice again, and you run to the hole. They are standing in a lamplit room
      down there, perfectly dry. “Mind the step,” they say, and hand you down.

  thin-ice-nightmare:
    of: thin-ice
    tone: nightmare
    themes: [confinement, death-of-loved-ones, drowning, freezing]
    spare: true
    text: >-
      Sleep bears your weight for a few steps. Then comes the sound you heard on the ice, that long
      note running off towards the shore, and you have time to think, oh, not again.
    companion: >-
      {who} is under the ice again, sliding along just beneath your boots. You run to keep up. They
      are quite calm, and are pointing ahead, at what you are about to run into.

  fall-dream:
    of: fall
    tone: dream
    themes: [falling]
    spare: true
    text: >-
      You have the fall again, the same slip, the same lurch. But the ground has been called away,
      and after a while you put your hands behind your head. You land like a leaf, in the middle of
      something.
    companion: >-
      {who} falls again, just as it happened, and halfway down gets the knack of it. They come by
      twice, showing off, and take you by the collar, and drop you here.

  fall-nightmare:
    of: fall
    tone: nightmare
    themes: [falling, guilt]
    spare: true
    text: >-
      You only had the first part of that fall. The rest has been saved for you. It begins as soon
      as your eyes close, and this is what is at the bottom.
    companion: >-
      {who} falls again. You have time, this time, to see where they were looking as they went, and
      it was at your hand, which stayed by your side. You take that hand with you into the dream.

  snare-dream:
    of: snare
    tone: dream
    themes: [confinement, paralysis]
    spare: true
    text: >-
      The thing that caught you on the road has hold of you again, and is rocking you. It seems this
      was all it ever wanted. It tips you out, at last, into somewhere else.
    companion: >-
      You are cutting {who} loose again, and every strand you part sounds a note. By the time they
      are free it is a tune, and you go off into sleep humming it.

  snare-nightmare:
    of: snare
    tone: nightmare
    themes: [abandonment, being-hunted, confinement, corpses, death-of-loved-ones, ghosts,
      paralysis, self-harm, suffocation, unreality]
    spare: true
    text: >-
      You got free, on the road. But it is still round your ankle, very slack, paying out behind you
      <<mile after mile|on and on>>. Just as you drop off, you feel somebody start to wind.
    companion: >-
      You cut {who} free; you remember doing it. Yet here they hang, turning slowly, weeks old,
      asking who it was you took away with you. You hurry on.

  creature-dream:
    of: creature
    tone: dream
    themes: [being-watched]
    spare: true
    text: >-
      The creature you met on the road is dreaming too, not far off, and the edges overlap. For a
      moment you see yourself as it did: so tall, so oddly peeled, so brave. Then you get your own
      dream.
    companion: >-
      The creature from the road has come to look at {who} again. It has brought its young, and is
      pointing out the features. You tiptoe round them into sleep.

  creature-nightmare:
    of: creature
    tone: nightmare
    themes: [being-hunted, being-watched, paralysis, unreality]
    spare: true
    text: >-
      The creature you met has gone home and described you. It took a long time, and was listened to
      closely by something much larger. You feel your description arrive, and turn over, and try to
      dream of something else.
    companion: >-
      The creature from the road is lying beside {who}, in the same position, breathing when they
      breathe. It is getting better at it. You try to call out, and fall through into something
      else.

  omen-dream:
    of: omen
    tone: dream
    themes: [being-hunted]
    spare: true
    text: >-
      The sign you saw on the road is being taken down by two workmen. “Did you get it?” one asks.
      “We were told to make it obvious.” They let you through behind it.
    companion: >-
      The sign that {who} saw on the road has followed them to camp, and sits waiting to be
      understood. You scratch it behind the ears, and it shows you a way through the hedge.

  omen-nightmare:
    of: omen
    tone: nightmare
    themes: [being-hunted, being-watched, guilt]
    spare: true
    text: >-
      You see the sign from the road again, from behind this time. It is propped up on sticks, and
      there is a flattened place in the grass where someone lay to watch you read it. You lie down
      there. It fits.
    companion: >-
      You see the sign from the road again, and how it turned, slightly, to keep facing {who}. You
      were so relieved that you said nothing. You take that down with you.

  ambush-dream:
    of: ambush
    tone: dream
    themes: [violence]
    spare: true
    text: >-
      They burst out of hiding again, from the same places, and this time they are carrying a table
      and a cake. It has all been a misunderstanding. You slip away during the speeches.
    companion: >-
      It is the ambush again, slowed to the pace of honey. You stroll through it, turning each blow
      a little aside from {who}, like someone straightening pictures. Then you have the night free.

  ambush-nightmare:
    of: ambush
    tone: nightmare
    themes: [being-hunted, being-watched, guilt, violence]
    spare: true
    text: >-
      You are back in the moment before the ambush, when somebody was halfway through a joke. The
      moment has been made very long. All that follows takes place inside it.
    companion: >-
      It is the moment before the ambush, and you are in the bushes, with the others. You watch
      {who} come up the trail, talking. You remember picking them. Then the leaves close.

  death-dream:
    of: death
    tone: dream
    themes: [death-of-loved-ones, ghosts]
    spare: true
    text: >-
      The one who died is walking a little ahead, with no pack on, looking at things. They hold a
      branch aside so that it won’t whip back at you, and you go through.
    companion: >-
      {who} is sitting at the edge of sleep with their boots off, looking rested. “I’ve got this
      watch,” they say. “I’ve got all of them now. Go on in.”

  death-nightmare:
    of: death
    tone: nightmare
    themes: [being-hunted, corpses, death-of-loved-ones, ghosts]
    spare: true
    text: >-
      The one who died is still keeping up, about a day behind. They reach each of your camps just
      as the ashes go cold, and lie down in their usual place. You try to dream of something else.
    companion: >-
      {who} has caught up with the party, and is going round quietly asking for their things back.
      Nobody has told them. They are coming to you next, so you pretend to be dreaming.

  feast-dream:
    of: feast
    tone: dream
    spare: true
    text: >-
      That good meal is still going on inside you, with the lamps lit. Somebody down there has got
      out a fiddle. You fall asleep like a house with a wedding in it.
    companion: >-
      {who} is still eating, serenely, as at that good meal, and has started on the landscape. They
      cut you a slice of hill. Behind where it was, you can see a dream going on.

  feast-nightmare:
    of: feast
    tone: nightmare
    themes: [abandonment, animal-harm, cannibalism, death-of-loved-ones, guilt, possession,
      starvation]
    spare: true
    text: >-
      You ate so well. Now someone is going round the dark camp, asking softly whether anyone has
      seen their family, who were just here, by the path. You swallow, and go under.
    companion: >-
      {who} is still at the feast, long after the rest of you, eating with tears running down. “It
      won’t let me be full,” they say. You promise to fetch help, and forget at the first corner.

  collapse-dream:
    of: collapse
    tone: dream
    themes: [illness, starvation]
    spare: true
    text: >-
      You drop in the road again, as you did, and this time the road picks you up. “You should have
      said,” it says, and carries you the rest of the way.
    companion: >-
      {who} drops in the road again, and you pick them up, and they weigh no more than a coat. You
      carry them into sleep and hang them somewhere warm.

  collapse-nightmare:
    of: collapse
    tone: nightmare
    themes: [abandonment, body-horror, cannibalism, corpses, death-of-loved-ones, illness,
      losing-yourself, possession, unreality]
    spare: true
    text: >-
      You are face down in the road again, where your legs gave out. You hear yourself get up, and
      thank everyone, and walk on with them. The footsteps fade. After a time, you begin to dream.
    companion: >-
      {who} drops in the road again, with a sound like an armful of sticks. When you turn them over,
      it is an armful of sticks. The others are already sharing it out as the light goes.
