# The domains, and distorted land, seeping into the start of a dream.
places:
  verdant-tangle-1:
    of: verdant-tangle
    tone: dream
    themes: [body-horror, possession]
    spare: true
    text: >-
      The Tangle has put a tendril in your ear, just the tip, to see what you are growing in there.
      It waits politely while the dream comes up.

  verdant-tangle-2:
    of: verdant-tangle
    tone: dream
    spare: true
    text: >-
      Rain that fell on the roof of the Tangle a year ago has been coming down ever since, leaf by
      leaf. One drop reaches your forehead tonight. This is what was in it.

  verdant-tangle-3:
    of: verdant-tangle
    tone: nightmare
    themes: [body-horror, confinement]
    spare: true
    text: >-
      You can hear the Tangle growing, a wet creak, like rope. It is closing the path you cut today.
      When it has done that it starts on the path you took into sleep.

  verdant-tangle-4:
    of: verdant-tangle
    tone: nightmare
    themes: [body-horror, darkness]
    spare: true
    text: >-
      All round the camp, the flowers of the Tangle have opened in the dark. They are the colour of
      the inside of a mouth, and each is having this same dream.

  ashen-wastes-1:
    of: ashen-wastes
    tone: dream
    themes: [fire]
    spare: true
    text: >-
      The ash of the Wastes was all something once. At night it remembers. It lifts off the dunes,
      grain by grain, and stands up in the old shapes, and there is enough left over to make this.

  ashen-wastes-2:
    of: ashen-wastes
    tone: dream
    themes: [fire]
    spare: true
    text: >-
      The stars come down very low over the Wastes, to warm their feet in the ash. One of them moves
      over and lets you by.

  ashen-wastes-3:
    of: ashen-wastes
    tone: nightmare
    themes: [cannibalism, corpses, fire, ghosts, possession]
    spare: true
    text: >-
      Ash settles on your eyelids, out of the Wastes. It was a city, and then it was in your bread.
      Some of the people have been asking for a turn at your dreams.

  ashen-wastes-4:
    of: ashen-wastes
    tone: nightmare
    themes: [confinement, corpses, death-of-loved-ones, fire, suffocation]
    spare: true
    text: >-
      A wind goes over the Wastes and uncovers a row of sleepers, grey, hollow, laid out just like
      your camp. It goes over again and covers you.

  frozen-expanse-1:
    of: frozen-expanse
    tone: dream
    themes: [freezing]
    spare: true
    text: >-
      Nothing spoils in the Expanse. A dream that somebody dropped here a hundred winters ago is
      lying under your bedroll, and your warmth has begun to thaw it. It fits you surprisingly well.

  frozen-expanse-2:
    of: frozen-expanse
    tone: dream
    themes: [freezing]
    spare: true
    text: >-
      Your breath goes up from the Expanse and freezes into a little white stair. Each time you
      breathe out there is another step. By midnight you can get over the wall.

  frozen-expanse-3:
    of: frozen-expanse
    tone: nightmare
    themes: [being-hunted, being-watched, freezing]
    spare: true
    text: >-
      The Expanse is so quiet tonight that you can hear it listening. It has found the one warm
      thing in a hundred <<miles|kilometres>>, and the whole white distance tilts, very slightly, to
      drain toward you.

  frozen-expanse-4:
    of: frozen-expanse
    tone: nightmare
    themes: [being-hunted, freezing]
    spare: true
    text: >-
      Far down in the ice of the Expanse there is a dark speck. It was smaller last night. You lie
      with your ear to the snow, and this is what it sends ahead.

  the-null-1:
    of: the-null
    tone: dream
    themes: [unreality]
    spare: true
    text: >-
      There is nothing in the Null to make a dream from, so this one has been made out of you. You
      may notice the seams. It has been done with great care.

  the-null-2:
    of: the-null
    tone: dream
    themes: [unreality]
    spare: true
    text: >-
      The Null has no night, or has not been told about it. You remember the following from
      tomorrow, when you will have been about to dream it.

  the-null-3:
    of: the-null
    tone: nightmare
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      In the Null you close your eyes and see exactly what you saw with them open. You try once or
      twice more, and lose track of which you did last.

  the-null-4:
    of: the-null
    tone: nightmare
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      The Null has left out the part where you fall asleep. It has left out some other things too.
      You keep feeling for the edges of them.

  distorted-1:
    of: distorted
    tone: dream
    themes: [unreality]
    spare: true
    text: >-
      Near and far have been put back in the wrong boxes here. You roll over in your blankets, and
      it takes you eleven <<miles|kilometres>>, to where this is just starting.

  distorted-2:
    of: distorted
    tone: nightmare
    themes: [body-horror, confinement, unreality]
    spare: true
    text: >-
      There is a crease in this country, and you have made your bed across it. Some time after
      midnight it is folded shut again. You meet your own heels, and then what lies behind them.
