# The terrain seeping into the start of a dream. A game need not have every terrain that is here.
places:
  road-1:
    of: road
    spare: true
    text: >-
      The road goes on after you stop, as it does every night. This time it has caught a thread of
      your sleeve, and you are drawn along after it.

  plains-1:
    of: plains
    spare: true
    text: >-
      The wind lays the grass over, <<mile after mile|on and on>>, like a hand going through a
      drawer. Near midnight it finds what it wanted, and gives it to you.

  forest-1:
    of: forest
    spare: true
    text: >-
      The trees are passing something from one to another, underground, root to root. You are lying
      in the way, so it goes through you.

  hills-1:
    of: hills
    spare: true
    text: >-
      After dark the hills change places, quietly, like cattle. The one you are sleeping on carries
      you some distance and kneels.

  swamp-1:
    of: swamp
    spare: true
    text: >-
      A bubble has been rising through the marsh since before there were people. It arrives beside
      your head, and opens, and this is what it says.

  desert-1:
    of: desert
    spare: true
    text: >-
      The sand gives back the day’s heat, and after that, older things. You sleep through several
      empires before it gets to yours.

  jungle-1:
    of: jungle
    spare: true
    text: >-
      Every frog in the jungle stops at once. In the gap you hear what they have been covering up,
      and you go towards it.

  mountains-1:
    of: mountains
    themes: [falling]
    spare: true
    text: >-
      This high up, dreams are thin and come a long way apart. You watch yours climbing towards you
      from the valley for an hour, stopping to rest.

  tundra-1:
    of: tundra
    spare: true
    text: >-
      Green light hangs over the snow in folds. Someone behind it is feeling for the opening, and at
      last a hand comes through and beckons.

  coast-1:
    of: coast
    themes: [deep-water]
    spare: true
    text: >-
      Each wave takes a little of the day off you and carries it out. The seventh brings something
      back.

  cavern-1:
    of: caverns
    themes: [confinement]
    spare: true
    text: >-
      Somewhere in the cave a drip is building a pillar. You agree to wait until it has finished,
      and when it has, you go in.

  volcanic-1:
    of: volcanic
    spare: true
    text: >-
      The ground is as warm as a flank, and now and then it twitches. The mountain is chasing
      something in its sleep. You are pulled along behind.

  urban-1:
    of: urban
    spare: true
    text: >-
      With so many people asleep so close together, the dreams get muddled in the street. This one
      has been to two wrong doors, but it is yours.

  wastes-1:
    of: wastes
    tone: dream
    spare: true
    text: >-
      Nothing has grown here for an age, and the ground has been saving up. It spends the whole of
      it tonight, on you, beginning with one blade of grass.

  wastes-2:
    of: wastes
    tone: nightmare
    themes: [being-hunted, being-watched, starvation]
    spare: true
    text: >-
      Whatever ate this country bare did not go away afterwards. It only lay down flat. All evening
      it has been looking at the first fresh thing in years, and it starts with your sleep.

  ocean-1:
    of: ocean
    tone: dream
    themes: [deep-water]
    spare: true
    text: >-
      The swell has come a thousand <<miles|kilometres>> with something balanced on its back, and
      has not spilt any. It slides under you, and lifts, and hands it up.

  ocean-2:
    of: ocean
    tone: nightmare
    themes: [being-hunted, darkness, deep-water, drowning, falling]
    spare: true
    text: >-
      There is <<an inch|a finger’s breadth>> of plank under your ear, and then
      <<two miles|three kilometres>> of black water. Your sleep goes down through it like a baited
      line. A long way below, something takes hold.

  lake-1:
    of: lake
    tone: dream
    themes: [deep-water, unreality]
    spare: true
    text: >-
      The lake has kept every reflection that it was ever lent. On still nights it takes them out to
      air, and you row in among them and pick this one.

  lake-2:
    of: lake
    tone: nightmare
    themes: [being-hunted, deep-water, drowning]
    spare: true
    text: >-
      Rings are spreading on the lake, but the wrong way, in from the shore. They close on the spot
      where you lie, one after another, as if you had already gone under.
