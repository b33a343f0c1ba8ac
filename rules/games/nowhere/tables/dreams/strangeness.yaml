# What Drift does to the dreamer. These land mid-scene, so they assume no setting or cast.
strangeness:
  odd-1:
    drift: 2
    themes: [unreality]
    spare: true
    text: Your shadow arrives a little after you do, and stands catching its breath.

  odd-2:
    drift: 2
    themes: [unreality]
    spare: true
    text: You have a word on the tip of your tongue, in a language that is only spoken here.

  odd-3:
    drift: 2
    themes: [body-horror, possession, unreality]
    spare: true
    text: Your hands have changed sides in the night. They seem happier.

  odd-4:
    drift: 2
    themes: [body-horror, unreality]
    spare: true
    text: There is moss in the creases of your knuckles, just a little, on the north side.

  odd-5:
    drift: 2
    themes: [unreality]
    spare: true
    text: You can hear your own sleeping breath the whole time, off to one side, like a stream.

  odd-6:
    drift: 2
    themes: [unreality]
    spare: true
    text: Your pockets are full of warm gravel. You remember being asked to mind it.

  odd-7:
    drift: 2
    themes: [unreality]
    spare: true
    text: Everything here has two shadows, and you have caught yourself preferring the second.

  odd-8:
    drift: 2
    themes: [unreality]
    spare: true
    text: >-
      You know this place better than you should. You stepped over a loose stone just now without
      looking.

  odd-9:
    drift: 2
    themes: [losing-yourself, teeth, unreality]
    spare: true
    text: Your name feels loose tonight. You keep pushing at it with your tongue.

  odd-10:
    drift: 2
    themes: [unreality]
    spare: true
    text: The colour blue has been left out of all this. You only notice because of the gaps.

  strange-1:
    drift: 4
    themes: [losing-yourself, unreality]
    spare: true
    text: You remember this from when you were a hill. It looked smaller then.

  strange-2:
    drift: 4
    themes: [possession, suffocation, unreality]
    spare: true
    text: >-
      You have not breathed for some time. The wind has been doing it for you, and is better at it.

  strange-3:
    drift: 4
    themes: [possession, unreality]
    spare: true
    text: >-
      Your footprints are appearing a step ahead of you. So far you have not liked to disappoint
      them.

  strange-4:
    drift: 4
    themes: [being-watched, birds, losing-yourself, unreality]
    spare: true
    text: Part of you is watching all this from a nearby bird.

  strange-5:
    drift: 4
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      You reach for your own name and get a handful of others: a creek, a kind of sedge, a word for
      sleet. Any of them would do.

  strange-6:
    drift: 4
    themes: [darkness, unreality]
    spare: true
    text: >-
      When you swallow, it gets a little darker. When you blink, a season goes by somewhere behind
      you.

  strange-7:
    drift: 4
    themes: [losing-yourself, unreality]
    spare: true
    text: You have two childhoods tonight. The one with the antlers is clearer.

  strange-8:
    drift: 4
    themes: [body-horror, unreality]
    spare: true
    text: >-
      Your pulse has moved out of your wrist. You can feel it in the ground, a few <<yards|metres>>
      off, keeping up.

  strange-9:
    drift: 4
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      Somewhere your body turns over in its blankets, and you feel it as one hears of weather
      abroad.

  strange-10:
    drift: 4
    themes: [unreality]
    spare: true
    text: >-
      All this is happening in the past tense of some other language, and you keep having to wait
      for the verb.

  unmoored-1:
    drift: 7
    themes: [body-horror, losing-yourself, unreality]
    spare: true
    text: >-
      You are also the floor of this, and the distance. It is tiring to keep the part with the face
      going as well.

  unmoored-2:
    drift: 7
    themes: [losing-yourself, unreality]
    spare: true
    text: You try to say “I,” and it comes out as wind in a lot of grass.

  unmoored-3:
    drift: 7
    themes: [body-horror, losing-yourself, unreality]
    spare: true
    text: >-
      A river runs in at your left side and out at your right. People have begun to settle along it.

  unmoored-4:
    drift: 7
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      You think of the traveller asleep in the camp, fondly, as you might of a coat you once wore
      everywhere.

  unmoored-5:
    drift: 7
    themes: [body-horror, losing-yourself, unreality]
    spare: true
    text: It is snowing in your arm. It has been evening in your knees for some years.

  unmoored-6:
    drift: 7
    themes: [losing-yourself, unreality]
    spare: true
    text: >-
      You have been here the whole time. The walking, the talking, the friends: that is what you
      have at night.

  unmoored-7:
    drift: 7
    themes: [losing-yourself, unreality]
    spare: true
    text: You count yourself, to be safe, and get nine, and a pond.

  unmoored-8:
    drift: 7
    themes: [body-horror, losing-yourself, unreality]
    spare: true
    text: The horizon goes through you now, at about the collarbone. Small clouds catch on it.

  unmoored-9:
    drift: 7
    themes: [body-horror, losing-yourself, unreality]
    spare: true
    text: You forget to have an outside for a moment, and several <<miles|kilometres>> get in.

  unmoored-10:
    drift: 7
    themes: [losing-yourself, unreality]
    spare: true
    text: The land says “I,” and you look up, thinking that you spoke.
