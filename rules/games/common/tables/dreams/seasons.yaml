# The season and the moon seeping into the start of a dream, as the land does in places.yaml.
places:
  spring-1:
    of: spring
    text: >-
      Everything is coming up. You can hear it under your ear, thousands of small shoulders against
      the same door, and when the door gives you go through with them.

  spring-2:
    of: spring
    text: >-
      The tent pegs have come into leaf. It seems a pity to pull them now, so you leave the camp to
      get on with it and walk a little way off.

  spring-3:
    of: spring
    tone: dream
    themes: [birds]
    text: >-
      A swallow has come a very long way with a message for you. It gets its breath back, looks at
      you, and decides that it had better show you.

  spring-4:
    of: spring
    tone: nightmare
    text: >-
      The thaw is giving back what the winter was lent: a glove, a bucket, a gate. You walk along
      the row of them, and the next thing is this.

  summer-1:
    of: summer
    text: >-
      The night is too short to hold a whole dream, so this one has been begun without you. You edge
      in along the back.

  summer-2:
    of: summer
    text: >-
      The day will not go to bed. It stands about just under the edge of the sky, with its boots on,
      and in the end you get up and go with it.

  summer-3:
    of: summer
    tone: dream
    text: >-
      Someone has been mowing all round you as you slept, and has left you standing in your own
      small patch of meadow. A path is cut from it, one person wide.

  summer-4:
    of: summer
    tone: nightmare
    themes: [insects, darkness]
    text: >-
      The crickets have been sawing at something since sundown. Towards midnight they get through
      it, and a piece of the dark drops out.

  autumn-1:
    of: autumn
    themes: [confinement, cannibalism]
    text: >-
      You are being put up for the winter, between the plums and the beans. The label is spelt
      wrong. Through the side of the jar, you can see a long way.

  autumn-2:
    of: autumn
    themes: [birds]
    text: >-
      The geese are one short, and have stopped overhead to discuss it. They keep looking down. You
      go, to save argument.

  autumn-3:
    of: autumn
    tone: dream
    text: >-
      The leaves are coming down in order, and each has a little of the year on it. You pick up one
      from a day that you do not remember having.

  autumn-4:
    of: autumn
    tone: nightmare
    themes: [abandonment]
    text: >-
      Everything that has a hole is going down it and pulling the door shut. You try one or two.
      Only the last is open.

  winter-1:
    of: winter
    text: >-
      The night is so long that the usual dreams run out before the middle of it. Someone goes down
      to the cellar, and comes back blowing the dust off this one.

  winter-2:
    of: winter
    themes: [rats]
    text: >-
      All the sleepers of the winter are in one bed, the bears at the wall and the dormice at the
      foot. They move over for you. The dream is already going round.

  winter-3:
    of: winter
    tone: dream
    themes: [body-horror]
    text: >-
      You have one warm place left, about the size of an egg, just under the ribs. You go in, and it
      is roomier than it looks.

  winter-4:
    of: winter
    tone: nightmare
    themes: [freezing, being-hunted]
    text: >-
      The cold has been trying the blankets all night, corner by corner, like someone with a ring of
      keys. You hear one turn.

  winter-5:
    of: winter
    text: >-
      Your breath goes up and stays there, one puff on another, until there is enough of it to
      climb.

  snow-1:
    of: snow
    text: >-
      The snow has rubbed out the country so that it can be drawn again. Whoever is doing it starts
      beside your head, and is working from memory.

  snow-2:
    of: snow
    themes: [unreality]
    text: >-
      A line of footprints leaves your blanket and goes off over the snow. They are yours, and you
      have not made them yet. You try to be neat about it.

  snow-3:
    of: snow
    tone: dream
    text: >-
      Under the snow, it turns out, they have kept the summer, laid flat between sheets. You lift a
      corner.

  snow-4:
    of: snow
    tone: nightmare
    themes: [corpses, freezing]
    text: >-
      The snow has made a smooth white shape of everyone in the camp. You count the shapes, and go
      to look at the one left over.

  scorching-1:
    of: scorching
    themes: [thirst, cannibalism]
    text: >-
      The ground gives back the day’s heat a little at a time, like a loaf. You are turned over
      once, by someone who knows their trade, and the other side is this.

  scorching-2:
    of: scorching
    themes: [thirst]
    text: >-
      Your shadow, which has been underfoot since morning, stretches, and says that it knows
      somewhere cooler.

  scorching-3:
    of: scorching
    tone: dream
    themes: [thirst]
    text: >-
      At night the heat is folded up and taken in. Behind where it hung there is an opening that you
      had not noticed.

  scorching-4:
    of: scorching
    tone: nightmare
    themes: [being-hunted, thirst]
    text: >-
      The sun has only gone round the back. You can hear it under the ground, moving things, looking
      for where you are lying.

  full-moon-1:
    of: full-moon
    themes: [eye-harm]
    text: >-
      The moon is so full that it slops. Some gets in under your eyelids, and you see by it for the
      rest of the night.

  full-moon-2:
    of: full-moon
    tone: dream
    themes: [unreality]
    text: >-
      By this moon, everything has a second self lying beside it on the ground. Yours gets up first,
      and offers you a hand.

  full-moon-3:
    of: full-moon
    tone: nightmare
    themes: [being-watched]
    text: >-
      The moon has come close to look at something, and you lie very still until you are sure that
      it is you.

  new-moon-1:
    of: new-moon
    text: >-
      The moon has been taken down for cleaning. There is a paler patch where it hung, and a nail,
      and under the nail a small door.

  new-moon-2:
    of: new-moon
    tone: dream
    text: >-
      With no moon to mind them, the stars have come a good deal lower. One of them holds still
      while you get on.

  new-moon-3:
    of: new-moon
    tone: nightmare
    themes: [darkness]
    text: >-
      There is no moon, and so nobody to see what is moved in the night. By the time that your eyes
      are used to it, everything has been.
