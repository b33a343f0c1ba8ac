encounters:
  dungeon:
    lamp-eater:
      name: The lamp eater
      text: >-
        A moth as broad as a door creeps along the ceiling toward the brightest light. Flames shrink
        as it nears, and its belly glows.
      secret: >-
        It wants only light, and follows a thrown torch. Killed, it releases years of swallowed fire
        at once.
    tidy-dead:
      name: The housekeepers
      text: >-
        Three skeletons in aprons come along resetting traps and scrubbing off chalk marks. One
        holds out a hand for the party's muddy boots.
      secret: They attack only those who make a mess. Following them shows every trap on the floor.
    rival-delvers:
      name: The other expedition
      text: >-
        Four delvers back into view carrying a fifth and a heavy chest. They have
        <<one inch|one stub>> of candle left and would like to talk.
      secret: The fifth was stabbed from behind and is shamming until it is safe to say by whom.
    door-mimic:
      name: A door too many
      text: >-
        A door stands in a wall that was blank a moment ago. It is slightly ajar and breathing out a
        smell of fresh air.
      secret: >-
        It is the mouth of a wall-dwelling slug, which hunts the lost. Salt makes it withdraw and
        leave a real tunnel.
    armour-rats:
      name: The shambling champion
      text: >-
        A suit of plate lurches up, squeaking, and points its sword at the ration bag. Tails hang
        out of the joints.
      secret: >-
        Two hundred clever rats work it. They know every crawlway and will sell directions for
        cheese or tallow.
    bone-collector:
      name: The collector of left hands
      text: >-
        A long-armed thing in a coat of gloves asks to see everyone's hands. It makes an offer for
        one, and shows a tray of replacements.
      secret: >-
        The replacements work and keep their old skills and habits. If refused it follows, waiting
        for someone to die.
    blind-patrol:
      name: The eyeless patrol
      text: >-
        Six pale spearmen advance abreast, clicking their tongues and brushing the walls. There is
        one alcove, too small for everyone.
      secret: >-
        They are searching for a strayed child, who has been following the party for the warmth of
        the lantern.
    clear-tide:
      name: Coins in mid-air
      text: >-
        A dagger, some coins and a set of teeth drift down the passage at walking pace. The floor
        behind them is spotless.
      secret: >-
        They hang in a clear jelly that fills the corridor. It cannot climb steps, and the key to
        the next locked door is in it.
    chained-oracle:
      name: A prisoner with plenty of chain
      text: >-
        A courteous horned giant comes round the corner, paying out chain from one ankle. He asks if
        anyone has a file.
      secret: >-
        He was jailed for eating a city council and would do it again. His chain ends ten paces
        further on.
    drowned-choir:
      name: The wet procession
      text: >-
        Drowned priests file past, each inside a standing column of water. The last has an empty
        column beside him and beckons.
      secret: >-
        Whoever joins can breathe, and passes every guardian on the way to the sanctum. Leaving
        before the hymn ends is the hard part.
    spore-friend:
      name: An old hand
      text: >-
        A friendly delver with mushrooms along his collar offers to show the way to a dry, safe
        room. He cannot recall his name.
      secret: >-
        The fungus walks him out to fetch more compost. Enough of him remains to tap a warning with
        one foot.
    echo-thief:
      name: The sound thief
      text: >-
        The party's footsteps go silent, then their voices. A plump, bat-eared creature scuttles
        away, jingling and talking like them.
      secret: >-
        It spends stolen noises in about an hour, drawing every predator to wherever it is. Tickled
        or hit, it coughs them up.
    tomb-bailiff:
      name: The inventory
      text: >-
        A masked ghost with a tablet lists everything the party has taken here and asks for a
        signature. Two stone porters stand behind it.
      secret: Signing makes it a lawful loan, due in a year and a day. The porters collect anywhere.
    mother-lizard:
      name: Moving the brood
      text: >-
        A white lizard fills the passage, her jaws full of squirming young. She hisses and tries to
        edge past, looking behind her.
      secret: >-
        She will fight only if blocked. The thing that drove her from her nest arrives in ten
        minutes.
    stale-sorcerer:
      name: The apprentice's errand
      text: >-
        A cobwebbed youth with a smoking flask asks the way back to the laboratory. He was told to
        hurry and on no account to stop stirring.
      secret: >-
        It has been three centuries and the fumes keep him alive. Unstirred for a minute, the flask
        will blow through any wall.
    minotaur-thread:
      name: The minotaur is lost too
      text: >-
        A minotaur with an armful of other people's string asks if anyone knows the way out. He is
        trying to be polite, and has not eaten for days.
      secret: >-
        He has gathered up every thread that was left to mark it. Laid out again by their knots,
        they make a map.
