# Images that return to one character, a stage at a time, on the way into a dream.
motifs:
  yellow-dog:
    themes: [dogs]
    stages:
      - >-
        A yellow dog is lying across the way into sleep. It has a burr in one ear, and it looks at
        you as though you were nearly the person it is waiting for. You step over.
      - >-
        The yellow dog is there again, at the edge of sleep. This time it gets up and smells your
        hand for a long while, going back over one part. It follows you a few steps in.
      - >-
        The yellow dog has brought you a glove. It is old and chewed and has been carried a very
        long way. You try it on, to be polite, and it has been darned just where your finger bends.
      - >-
        The yellow dog is not in its place. You stand there, stupidly bereft, until something leans
        on the back of your knees. It has decided that you will do. You go in together.

  door-carrier:
    themes: [body-horror, injury]
    stages:
      - >-
        On the way into sleep you pass a woman carrying a green door on her back. She asks if you
        have seen the house it goes to. You are sorry; you haven’t.
      - >-
        The woman with the green door is resting by the way again. She has tried it on a mill and a
        lighthouse. While you talk, somebody knocks on it, and you both pretend not to hear.
      - >-
        You find the green door lying in the grass, and the woman asleep beside it with her
        shoulders rubbed raw. Light is coming from underneath. You take it on your own back for a
        <<mile|kilometre>> or so.
      - >-
        The woman stands the green door up in front of you, and looks from it to you, and back.
        “Oh,” she says. “It was never a house.” She sets the hinges against your ribs, and it swings
        open on this.

  red-thread:
    themes: [being-hunted]
    stages:
      - >-
        As you fall asleep you find a red thread tied round your little finger. It leads away into
        the dark, slack. You think nothing of it.
      - >-
        The red thread is on your finger again, and tonight it lifts clear of the ground. You give
        it a tug. Much later, when you have forgotten, there are two tugs back.
      - >-
        Something is sliding down the red thread towards you, from a long way off. It is a curtain
        ring, with a crust tied to it. You send back a button, and go on into the dream.
      - >-
        The red thread is very short tonight. It goes round the corner of the dream and no farther,
        and you can hear someone there, breathing, as nervous as you are. You turn the corner.

  far-builder:
    themes: [falling]
    stages:
      - >-
        Far off, as the dream begins, someone very small is laying one stone on top of another. They
        stop and shade their eyes in your direction.
      - >-
        The small far-off builder has got as high as a first window. You can just hear the tap of
        the trowel, arriving late. It goes on behind everything that follows.
      - >-
        The far-off tower is up among the clouds now, and has begun to lean. It takes you a moment
        to see that this is deliberate. It is leaning towards you. It was always going to be a
        bridge.
      - >-
        The last stone comes down at your feet. The builder climbs off it, very old, and no bigger
        than they looked from a distance. “Your turn,” they say, and give you the trowel. You walk
        up and over.

  lantern-fish:
    themes: [being-watched, deep-water, eye-harm]
    stages:
      - >-
        A small fish swims past your face as you fall asleep, through the ordinary air, carrying a
        light. It seems to be checking the numbers on things.
      - >-
        The fish with the light is back, and has brought a larger fish. It shows you to the larger
        fish. They hang there a while, fanning, and then let the dream proceed.
      - >-
        There is a whole shoal of the lamp-carrying fish tonight, standing in two rows, like people
        marking out a channel. You go down between them. You have the feeling that they are not
        there for you.
      - >-
        What the fish were lighting the way for comes over at last. It takes most of the night to
        pass. One eye goes by, like a lake, and knows you; and the smallest fish stays behind, and
        gives you its lamp to dream by.

  other-sleeper:
    themes: [unreality, violence]
    stages:
      - >-
        There is a hollow in the place where you go to dream, still warm. Somebody else has been
        using it in the daytime. They have left an apple core.
      - >-
        The one who has your dreams by day has been here again. They have tidied. On a flat stone
        they have left a question mark, made out of pips, and you rearrange it into a face.
      - >-
        Your daytime lodger has left in a hurry. The hollow is cold, and the grass is torn up in two
        handfuls. You leave them your knife, and go on, uneasy, into your own night.
      - >-
        Your knife is back in the hollow where you dream, cleaned, with a notch in it. Beside it is
        a whole apple. You never will meet, but you eat it slowly, and leave the core where they
        will see.

  grey-egg:
    themes: [pregnancy]
    stages:
      - >-
        At the start of the dream someone hands you an egg, grey and heavy, and says, “Just for a
        minute.” They do not come back. You have it under your arm through all that follows.
      - >-
        You still have the grey egg. It is handed to you as you fall asleep, like a coat. Tonight it
        is warmer on one side, and when you hum, it stops to listen.
      - >-
        The grey egg has a pinhole in it. You put your eye there and see weather, a coastline, very
        small smoke. You stop the hole with your thumb and carry it in with you.
      - >-
        The grey egg is in two halves, and light as paper. You look about for what came out. Then
        you notice that the ground is damp and new, and the sky still a little creased, and that
        this is where tonight’s dream is being held.

  wicker-mask:
    themes: [dolls, unreality]
    stages:
      - >-
        Someone in a wicker mask is standing at the entrance to the dream, with a list. They find
        your name, hesitate, and let you through.
      - >-
        The one in the wicker mask stops you on the way in again. “You’re down twice,” they say.
        “One of you is already inside.” They let you through, but they make a mark.
      - >-
        The wicker mask is hanging on the gatepost, with the list tucked behind it. You have a look.
        Every name is yours, in all the ways it has ever been said, and most are ticked.
      - >-
        There is nobody at the entrance, and a queue is forming. You put on the wicker mask. The
        first in line is you, some weeks younger, so tired and so hopeful that you hesitate. You let
        them through, and follow.
