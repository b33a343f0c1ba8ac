encounters:
  distorted:
    distant-man:
      kind: creature
      name: The man who stays far away
      text: >-
        A man the size of a thumb stands beside your foot, shouting faintly. He is of ordinary
        height, he explains, but has been a long way off ever since the land buckled.
      choice: Do you carry him along, or try to walk the distance to where he really is?
      secret: >-
        He is a <<mile|kilometre>> from everything, including food. Anything thrown hard enough
        reaches him, and he can see what lies a <<mile|kilometre>> ahead.
    corner-dog:
      kind: creature
      name: The thing with corners
      text: >-
        An animal folded from a piece of the landscape stalks toward you, with sky on its flank and
        part of a fence in its jaw. Whatever its edges brush is sliced clean through.
      choice: Do you flee, wet it, or try to pin it down and unfold it?
      secret: >-
        It was a farm, and the family is still inside. Unfolding it in the wrong order leaves them
        on the outside of their house for good.
      hostile: true
    inside-out-house:
      kind: creature
      name: The house turned out
      text: >-
        A parlour comes over the ground with its wallpaper on the outside and its furniture clinging
        on. It considers everything else to be indoors, and it is putting out the vermin.
      choice: Do you dodge the fire irons, behave like invited guests, or dive through its door?
      secret: >-
        The small space within it is the only true outdoors for <<miles|leagues>>, and opens on
        undistorted country. It cannot harm anyone holding a teacup.
      hostile: true
    surveyor-weeping:
      kind: creature
      name: The surveyor
      text: >-
        A surveyor sits among her chains, having measured the same field nine times with nine
        results. She asks you to pick one, since whichever she writes down will stick.
      choice: Do you choose the short field for your own sake, or ask who lives in it?
      secret: >-
        The shortest result leaves out a hamlet. The longest includes a lake that she grew up beside
        and has not been able to find since.
      by_day: true
    down-moves:
      kind: hazard
      name: Down moves
      text: Your hair and straps swing slowly out to the left. Pebbles start rolling the same way.
      skill: athletics
      target: 12
      passed: >-
        {who} hooks an arm round a root and holds on to everyone.
      failed: >-
        {who} falls <<thirty feet|nine metres>> along the ground into a stump.
      harm: {scores: {forma-wounds: 1}}
      choice: >-
        A nearby pond has come to rest on the side of a rock, baring a chest. Do you go for it?
    swapped-senses:
      kind: hazard
      name: Crossed senses
      text: >-
        A ripple goes by. You can hear the colour of the ground, and everyone's voice tastes of
        something.
      skill: perception
      target: 12
      passed: >-
        {who} steers by the flavour of north until it clears.
      failed: >-
        {who} comes out of it still deafened by yellow.
      harm: {scores: {anima-states: 1}}
      choice: Lies tasted of tin, and one of you set it off. Does anyone bring that up?
    unbaked-bread:
      kind: hazard
      name: Things come undone
      text: >-
        A warm breeze blows backward over your packs. Inside, the bread is turning to dough and the
        dried meat has begun to stir.
      skill: survival
      target: 12
      passed: >-
        {who} drags the packs crosswind before any harm is done.
      failed: >-
        {who} opens a pack, and supper bounds away.
      harm: {loses: {food: 2}}
      choice: The breeze is still blowing, a few steps off. Do you hold anything broken in it?
    long-step:
      kind: hazard
      name: The long step
      needs_warmth: true
      text: >-
        One stride of the path ahead is a slightly different colour. A beetle crossing it has shrunk
        to a dot.
      skill: perception
      target: 8
      passed: >-
        {who} notices, and you all hop over.
      failed: >-
        {who} steps on it, and you all have to walk its full length.
      harm: {delay: 60}
      choice: It could be prised up like a flagstone. Do you take it to lay before a pursuer?
      by_day: true
    unfinished-patch:
      kind: omen
      name: The unfinished part
      text: >-
        The trees to one side are only charcoal outlines, with notes on colour. Among them is a
        rough sketch of your party, with one figure lightly crossed through.
      choice: Do you rub out the cross, or add something of your own?
      secret: >-
        Whoever makes this country is coming back to finish it, and follows the sketch without much
        thought.
    moon-near:
      kind: omen
      name: The moon, nearby
      text: >-
        The moon is lying in a hollow a stone's throw away, about as big as a barn. It is trying not
        to be noticed.
      choice: Do you go and speak to it, or help by throwing a few branches over it?
      secret: >-
        It has seen something on its rounds and is afraid to pass over that place again. The place
        is on the party's route.
    rain-waiting:
      kind: omen
      name: Rain, waiting
      text: >-
        A shower hangs motionless nearby. Someone has walked through it and left a tunnel in their
        own shape, which grows less like a person as it goes.
      choice: Do you look in at the far end, or shake the rain down to close it?
      secret: >-
        Passing through turns a body gradually into whatever suits this land. The one who did it is
        thriving and wants to recommend it.
    repeated-tree:
      kind: omen
      name: The same tree
      text: >-
        You pass the same crooked tree eleven times, with the same crow in it. The twelfth time, the
        crow has been replaced by a hasty lump of mud.
      choice: Do you let on that you have noticed?
      secret: >-
        The land is running short of material and has begun to reuse things. It is looking at the
        party's belongings with interest.
      by_day: true
