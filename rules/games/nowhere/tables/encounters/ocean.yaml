encounters:
  ocean:
    whale-widower:
      kind: creature
      name: The whale's question
      text: >-
        A whale surfaces alongside and sings to your hull, then waits. It has brought a gift of a
        <<ton|tonne>> of kelp, and it is plainly proposing to the boat.
      choice: Do you answer on the boat's behalf, and do you accept the tow that comes with a yes?
      secret: >-
        It will be a devoted escort until the party tries to land and tie the bride to a post. The
        boat, for its part, is interested.
    drowned-race:
      kind: creature
      name: A sporting offer
      text: >-
        A ship rises beside you with water pouring from her ports and her guns run out. Her drowned
        captain proposes a race to the next squall, the loser to go to the bottom.
      choice: Do you race, name a different contest, or take the broadside that comes with refusing?
      secret: >-
        He won his last race by cutting a rival's rigging, and that rival is now his first mate. She
        would love to be asked for help.
      hostile: true
    glass-calm-jelly:
      kind: creature
      name: A patch of calm
      text: >-
        The waves go flat in a perfect circle round you. You are afloat on the bell of a jellyfish,
        and threads are coming over the side, feeling for the warmest thing aboard.
      choice: Do you cut your way off, or keep cold and still and let it carry you?
      secret: >-
        Its sting stops a limb for a day. It is drifting the party's way at twice their speed, and
        no storm can raise a wave on its back.
      hostile: true
    sea-farmer:
      kind: creature
      name: The ploughman
      text: >-
        A man is ploughing the swell behind two oxen, a hundred <<miles|kilometres>> from land. He
        shouts at you to get off his barley.
      choice: Do you go the long way round his field, or tell him where he is?
      secret: >-
        His farm went under years ago and he has not let himself notice. If convinced, he sinks. The
        barley is real and he will trade it.
      by_day: true
    boom-swing:
      kind: hazard
      name: The wind changes its mind
      text: >-
        The wind drops, mutters, and comes back from the other side. Everything loose swings across
        the deck.
      skill: athletics
      target: 8
      passed: >-
        {who} ducks and gets a turn of rope round the worst of it.
      failed: >-
        {who} stops a spar with the ribs.
      harm: {scores: {forma-wounds: 1}}
      choice: >-
        The new wind smells of oranges, and no land is charted that way. Do you note the bearing?
    cask-homesick:
      kind: hazard
      name: The sea calls its own
      text: >-
        The waves slap a rhythm on the hull, and the fresh water in your stores starts slapping
        back.
      skill: perception
      target: 12
      passed: >-
        {who} finds the bung working loose and hammers it home.
      failed: >-
        {who} arrives as the water climbs over the side.
      harm: {loses: {water: 3}}
      choice: A wave stays alongside, waiting like a parent at a gate. Do you pour it a cup?
    shipworms:
      kind: hazard
      name: A small leak
      text: >-
        A jet of water springs from the planking, then another. A worm looks out of a third hole,
        chewing.
      skill: survival
      target: 12
      passed: >-
        {who} smokes the worms out and pegs the holes.
      failed: >-
        {who} bails for hours while the others hunt worms.
      harm: {scores: {exhaustion: 1}}
      choice: Their tunnels make a fair chart of the sea floor. Do you spare one to finish it?
    weed-meadow:
      kind: hazard
      name: The weed meadow
      text: Golden weed closes in ahead, thick enough for the crabs to have built roads on it.
      skill: perception
      target: 12
      passed: >-
        {who} spots an open lead from the bow.
      failed: >-
        {who} picks a lead that ends, and you pole out backward.
      harm: {delay: 120}
      choice: A hulk deep in the weed has washing on its line. Do you hail it?
      by_day: true
    anchor-from-sky:
      kind: omen
      name: An anchor from above
      text: >-
        An anchor on a wet chain comes down out of the clouds and drags through the sea beside you.
        Far overhead, someone is calling the depth.
      choice: Do you hook it on to something, or tug the chain to warn them off?
      secret: >-
        To the ship above, the party lives on the sea bed. It is about to be wrecked, and its cargo
        will come down for days.
    land-bird:
      kind: omen
      name: A land bird
      text: >-
        A hen lands aboard, exhausted, with fresh earth on her feet. There is no shore within a
        week's sail.
      choice: Do you steer the way she came, or keep your course and the eggs?
      secret: >-
        An island is adrift nearby, having slipped its moorings with one farm aboard. It is heading
        for colder water.
    lights-below:
      kind: omen
      name: Street lamps below
      text: >-
        Far beneath the keel, rows of lamps come alight along what must be streets. Then, district
        by district, they are put out, as if you had been spotted.
      choice: Do you show a friendly light, or drop a gift over the side?
      secret: >-
        The last hull to pass dropped its ballast on a school. The city is loading something buoyant
        and sharp.
    sea-slopes:
      kind: omen
      name: The sea slopes
      text: >-
        The horizon has tilted by about a finger's width. Driftwood is overtaking you, all of it
        going downhill.
      choice: Do you ride the slope for the speed, or work across it while you can?
      secret: >-
        Something has pulled out a plug two days' sail away. A keeper there needs many hands to get
        it back in.
      by_day: true
